<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="castle props" tilewidth="116" tileheight="170" tilecount="157" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="21" height="38" source="props/brazier.png"/>
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="501" duration="90"/>
   <frame tileid="502" duration="90"/>
   <frame tileid="503" duration="90"/>
   <frame tileid="504" duration="90"/>
   <frame tileid="505" duration="90"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="19" height="20" source="props/candles.png"/>
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="533" duration="130"/>
   <frame tileid="534" duration="130"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="76" height="76" source="props/fire.png"/>
  <animation>
   <frame tileid="2" duration="90"/>
   <frame tileid="565" duration="90"/>
   <frame tileid="566" duration="90"/>
   <frame tileid="567" duration="90"/>
   <frame tileid="568" duration="90"/>
   <frame tileid="569" duration="90"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="30" height="75" source="props/standard.png"/>
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="597" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="599" duration="180"/>
   <frame tileid="600" duration="180"/>
   <frame tileid="601" duration="180"/>
  </animation>
 </tile>
 <tile id="4">
  <image width="44" height="64" source="props/steam.png"/>
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="629" duration="130"/>
   <frame tileid="630" duration="130"/>
   <frame tileid="631" duration="130"/>
   <frame tileid="632" duration="130"/>
   <frame tileid="633" duration="130"/>
   <frame tileid="634" duration="130"/>
   <frame tileid="635" duration="130"/>
   <frame tileid="636" duration="130"/>
   <frame tileid="637" duration="130"/>
   <frame tileid="638" duration="130"/>
   <frame tileid="639" duration="130"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="56" height="170" source="props/cascade.png"/>
  <animation>
   <frame tileid="5" duration="80"/>
   <frame tileid="661" duration="80"/>
   <frame tileid="662" duration="80"/>
   <frame tileid="663" duration="80"/>
   <frame tileid="664" duration="80"/>
   <frame tileid="665" duration="80"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="32" height="10" source="props/bathwater.png"/>
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="693" duration="140"/>
   <frame tileid="694" duration="140"/>
   <frame tileid="695" duration="140"/>
   <frame tileid="696" duration="140"/>
   <frame tileid="697" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="32" height="21" source="props/ditchwater.png"/>
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="725" duration="140"/>
   <frame tileid="726" duration="140"/>
   <frame tileid="727" duration="140"/>
   <frame tileid="728" duration="140"/>
   <frame tileid="729" duration="140"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="52" height="22" source="props/flying_book.png"/>
  <animation>
   <frame tileid="8" duration="100"/>
   <frame tileid="757" duration="100"/>
   <frame tileid="758" duration="100"/>
   <frame tileid="759" duration="100"/>
   <frame tileid="760" duration="100"/>
   <frame tileid="761" duration="100"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="27" height="64" source="props/pendulum.png"/>
  <animation>
   <frame tileid="9" duration="130"/>
   <frame tileid="789" duration="130"/>
   <frame tileid="790" duration="130"/>
   <frame tileid="791" duration="130"/>
   <frame tileid="792" duration="130"/>
   <frame tileid="793" duration="130"/>
   <frame tileid="794" duration="130"/>
   <frame tileid="795" duration="130"/>
   <frame tileid="796" duration="130"/>
   <frame tileid="797" duration="130"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="116" height="76" source="props/orrery.png"/>
  <animation>
   <frame tileid="10" duration="170"/>
   <frame tileid="821" duration="170"/>
   <frame tileid="822" duration="170"/>
   <frame tileid="823" duration="170"/>
   <frame tileid="824" duration="170"/>
   <frame tileid="825" duration="170"/>
   <frame tileid="826" duration="170"/>
   <frame tileid="827" duration="170"/>
   <frame tileid="828" duration="170"/>
   <frame tileid="829" duration="170"/>
   <frame tileid="830" duration="170"/>
   <frame tileid="831" duration="170"/>
   <frame tileid="832" duration="170"/>
   <frame tileid="833" duration="170"/>
   <frame tileid="834" duration="170"/>
   <frame tileid="835" duration="170"/>
   <frame tileid="836" duration="170"/>
   <frame tileid="837" duration="170"/>
   <frame tileid="838" duration="170"/>
   <frame tileid="839" duration="170"/>
   <frame tileid="840" duration="170"/>
   <frame tileid="841" duration="170"/>
   <frame tileid="842" duration="170"/>
   <frame tileid="843" duration="170"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="80" height="80" source="props/winch.png"/>
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="853" duration="160"/>
   <frame tileid="854" duration="160"/>
   <frame tileid="855" duration="160"/>
   <frame tileid="856" duration="160"/>
   <frame tileid="857" duration="160"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="12" height="9" source="props/songbird.png"/>
  <animation>
   <frame tileid="12" duration="380"/>
   <frame tileid="885" duration="380"/>
   <frame tileid="886" duration="380"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="13" height="6" source="props/rat.png"/>
  <animation>
   <frame tileid="13" duration="520"/>
   <frame tileid="917" duration="520"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="11" height="3" source="props/eyes.png"/>
  <animation>
   <frame tileid="14" duration="330"/>
   <frame tileid="949" duration="330"/>
   <frame tileid="950" duration="330"/>
   <frame tileid="951" duration="330"/>
   <frame tileid="952" duration="330"/>
   <frame tileid="953" duration="330"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="56" height="42" source="props/gears.png"/>
 </tile>
 <tile id="16">
  <image width="11" height="12" source="props/bird.png"/>
  <animation>
   <frame tileid="16" duration="300"/>
   <frame tileid="1013" duration="300"/>
   <frame tileid="1014" duration="300"/>
   <frame tileid="1015" duration="300"/>
   <frame tileid="1016" duration="300"/>
   <frame tileid="1017" duration="300"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="64" height="44" source="props/fireflies.png"/>
  <animation>
   <frame tileid="17" duration="140"/>
   <frame tileid="1045" duration="140"/>
   <frame tileid="1046" duration="140"/>
   <frame tileid="1047" duration="140"/>
   <frame tileid="1048" duration="140"/>
   <frame tileid="1049" duration="140"/>
   <frame tileid="1050" duration="140"/>
   <frame tileid="1051" duration="140"/>
   <frame tileid="1052" duration="140"/>
   <frame tileid="1053" duration="140"/>
   <frame tileid="1054" duration="140"/>
   <frame tileid="1055" duration="140"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="28" height="66" source="props/spout.png"/>
  <animation>
   <frame tileid="18" duration="90"/>
   <frame tileid="1077" duration="90"/>
   <frame tileid="1078" duration="90"/>
   <frame tileid="1079" duration="90"/>
   <frame tileid="1080" duration="90"/>
   <frame tileid="1081" duration="90"/>
   <frame tileid="1082" duration="90"/>
   <frame tileid="1083" duration="90"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="16" height="10" source="props/pennant.png"/>
  <animation>
   <frame tileid="19" duration="110"/>
   <frame tileid="1109" duration="110"/>
   <frame tileid="1110" duration="110"/>
   <frame tileid="1111" duration="110"/>
   <frame tileid="1112" duration="110"/>
   <frame tileid="1113" duration="110"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="40" height="28" source="props/flutter.png"/>
  <animation>
   <frame tileid="20" duration="130"/>
   <frame tileid="1141" duration="130"/>
   <frame tileid="1142" duration="130"/>
   <frame tileid="1143" duration="130"/>
   <frame tileid="1144" duration="130"/>
   <frame tileid="1145" duration="130"/>
   <frame tileid="1146" duration="130"/>
   <frame tileid="1147" duration="130"/>
   <frame tileid="1148" duration="130"/>
   <frame tileid="1149" duration="130"/>
   <frame tileid="1150" duration="130"/>
   <frame tileid="1151" duration="130"/>
   <frame tileid="1152" duration="130"/>
   <frame tileid="1153" duration="130"/>
   <frame tileid="1154" duration="130"/>
   <frame tileid="1155" duration="130"/>
  </animation>
 </tile>
 <tile id="501">
  <image width="21" height="38" source="props/brazier.1.png"/>
 </tile>
 <tile id="502">
  <image width="21" height="38" source="props/brazier.2.png"/>
 </tile>
 <tile id="503">
  <image width="21" height="38" source="props/brazier.3.png"/>
 </tile>
 <tile id="504">
  <image width="21" height="38" source="props/brazier.4.png"/>
 </tile>
 <tile id="505">
  <image width="21" height="38" source="props/brazier.5.png"/>
 </tile>
 <tile id="533">
  <image width="19" height="20" source="props/candles.1.png"/>
 </tile>
 <tile id="534">
  <image width="19" height="20" source="props/candles.2.png"/>
 </tile>
 <tile id="565">
  <image width="76" height="76" source="props/fire.1.png"/>
 </tile>
 <tile id="566">
  <image width="76" height="76" source="props/fire.2.png"/>
 </tile>
 <tile id="567">
  <image width="76" height="76" source="props/fire.3.png"/>
 </tile>
 <tile id="568">
  <image width="76" height="76" source="props/fire.4.png"/>
 </tile>
 <tile id="569">
  <image width="76" height="76" source="props/fire.5.png"/>
 </tile>
 <tile id="597">
  <image width="30" height="75" source="props/standard.1.png"/>
 </tile>
 <tile id="598">
  <image width="30" height="75" source="props/standard.2.png"/>
 </tile>
 <tile id="599">
  <image width="30" height="75" source="props/standard.3.png"/>
 </tile>
 <tile id="600">
  <image width="30" height="75" source="props/standard.4.png"/>
 </tile>
 <tile id="601">
  <image width="30" height="75" source="props/standard.5.png"/>
 </tile>
 <tile id="629">
  <image width="44" height="64" source="props/steam.1.png"/>
 </tile>
 <tile id="630">
  <image width="44" height="64" source="props/steam.2.png"/>
 </tile>
 <tile id="631">
  <image width="44" height="64" source="props/steam.3.png"/>
 </tile>
 <tile id="632">
  <image width="44" height="64" source="props/steam.4.png"/>
 </tile>
 <tile id="633">
  <image width="44" height="64" source="props/steam.5.png"/>
 </tile>
 <tile id="634">
  <image width="44" height="64" source="props/steam.6.png"/>
 </tile>
 <tile id="635">
  <image width="44" height="64" source="props/steam.7.png"/>
 </tile>
 <tile id="636">
  <image width="44" height="64" source="props/steam.8.png"/>
 </tile>
 <tile id="637">
  <image width="44" height="64" source="props/steam.9.png"/>
 </tile>
 <tile id="638">
  <image width="44" height="64" source="props/steam.10.png"/>
 </tile>
 <tile id="639">
  <image width="44" height="64" source="props/steam.11.png"/>
 </tile>
 <tile id="661">
  <image width="56" height="170" source="props/cascade.1.png"/>
 </tile>
 <tile id="662">
  <image width="56" height="170" source="props/cascade.2.png"/>
 </tile>
 <tile id="663">
  <image width="56" height="170" source="props/cascade.3.png"/>
 </tile>
 <tile id="664">
  <image width="56" height="170" source="props/cascade.4.png"/>
 </tile>
 <tile id="665">
  <image width="56" height="170" source="props/cascade.5.png"/>
 </tile>
 <tile id="693">
  <image width="32" height="10" source="props/bathwater.1.png"/>
 </tile>
 <tile id="694">
  <image width="32" height="10" source="props/bathwater.2.png"/>
 </tile>
 <tile id="695">
  <image width="32" height="10" source="props/bathwater.3.png"/>
 </tile>
 <tile id="696">
  <image width="32" height="10" source="props/bathwater.4.png"/>
 </tile>
 <tile id="697">
  <image width="32" height="10" source="props/bathwater.5.png"/>
 </tile>
 <tile id="725">
  <image width="32" height="21" source="props/ditchwater.1.png"/>
 </tile>
 <tile id="726">
  <image width="32" height="21" source="props/ditchwater.2.png"/>
 </tile>
 <tile id="727">
  <image width="32" height="21" source="props/ditchwater.3.png"/>
 </tile>
 <tile id="728">
  <image width="32" height="21" source="props/ditchwater.4.png"/>
 </tile>
 <tile id="729">
  <image width="32" height="21" source="props/ditchwater.5.png"/>
 </tile>
 <tile id="757">
  <image width="52" height="22" source="props/flying_book.1.png"/>
 </tile>
 <tile id="758">
  <image width="52" height="22" source="props/flying_book.2.png"/>
 </tile>
 <tile id="759">
  <image width="52" height="22" source="props/flying_book.3.png"/>
 </tile>
 <tile id="760">
  <image width="52" height="22" source="props/flying_book.4.png"/>
 </tile>
 <tile id="761">
  <image width="52" height="22" source="props/flying_book.5.png"/>
 </tile>
 <tile id="789">
  <image width="27" height="64" source="props/pendulum.1.png"/>
 </tile>
 <tile id="790">
  <image width="27" height="64" source="props/pendulum.2.png"/>
 </tile>
 <tile id="791">
  <image width="27" height="64" source="props/pendulum.3.png"/>
 </tile>
 <tile id="792">
  <image width="27" height="64" source="props/pendulum.4.png"/>
 </tile>
 <tile id="793">
  <image width="27" height="64" source="props/pendulum.5.png"/>
 </tile>
 <tile id="794">
  <image width="27" height="64" source="props/pendulum.6.png"/>
 </tile>
 <tile id="795">
  <image width="27" height="64" source="props/pendulum.7.png"/>
 </tile>
 <tile id="796">
  <image width="27" height="64" source="props/pendulum.8.png"/>
 </tile>
 <tile id="797">
  <image width="27" height="64" source="props/pendulum.9.png"/>
 </tile>
 <tile id="821">
  <image width="116" height="76" source="props/orrery.1.png"/>
 </tile>
 <tile id="822">
  <image width="116" height="76" source="props/orrery.2.png"/>
 </tile>
 <tile id="823">
  <image width="116" height="76" source="props/orrery.3.png"/>
 </tile>
 <tile id="824">
  <image width="116" height="76" source="props/orrery.4.png"/>
 </tile>
 <tile id="825">
  <image width="116" height="76" source="props/orrery.5.png"/>
 </tile>
 <tile id="826">
  <image width="116" height="76" source="props/orrery.6.png"/>
 </tile>
 <tile id="827">
  <image width="116" height="76" source="props/orrery.7.png"/>
 </tile>
 <tile id="828">
  <image width="116" height="76" source="props/orrery.8.png"/>
 </tile>
 <tile id="829">
  <image width="116" height="76" source="props/orrery.9.png"/>
 </tile>
 <tile id="830">
  <image width="116" height="76" source="props/orrery.10.png"/>
 </tile>
 <tile id="831">
  <image width="116" height="76" source="props/orrery.11.png"/>
 </tile>
 <tile id="832">
  <image width="116" height="76" source="props/orrery.12.png"/>
 </tile>
 <tile id="833">
  <image width="116" height="76" source="props/orrery.13.png"/>
 </tile>
 <tile id="834">
  <image width="116" height="76" source="props/orrery.14.png"/>
 </tile>
 <tile id="835">
  <image width="116" height="76" source="props/orrery.15.png"/>
 </tile>
 <tile id="836">
  <image width="116" height="76" source="props/orrery.16.png"/>
 </tile>
 <tile id="837">
  <image width="116" height="76" source="props/orrery.17.png"/>
 </tile>
 <tile id="838">
  <image width="116" height="76" source="props/orrery.18.png"/>
 </tile>
 <tile id="839">
  <image width="116" height="76" source="props/orrery.19.png"/>
 </tile>
 <tile id="840">
  <image width="116" height="76" source="props/orrery.20.png"/>
 </tile>
 <tile id="841">
  <image width="116" height="76" source="props/orrery.21.png"/>
 </tile>
 <tile id="842">
  <image width="116" height="76" source="props/orrery.22.png"/>
 </tile>
 <tile id="843">
  <image width="116" height="76" source="props/orrery.23.png"/>
 </tile>
 <tile id="853">
  <image width="80" height="80" source="props/winch.1.png"/>
 </tile>
 <tile id="854">
  <image width="80" height="80" source="props/winch.2.png"/>
 </tile>
 <tile id="855">
  <image width="80" height="80" source="props/winch.3.png"/>
 </tile>
 <tile id="856">
  <image width="80" height="80" source="props/winch.4.png"/>
 </tile>
 <tile id="857">
  <image width="80" height="80" source="props/winch.5.png"/>
 </tile>
 <tile id="885">
  <image width="12" height="9" source="props/songbird.1.png"/>
 </tile>
 <tile id="886">
  <image width="12" height="9" source="props/songbird.2.png"/>
 </tile>
 <tile id="917">
  <image width="13" height="6" source="props/rat.1.png"/>
 </tile>
 <tile id="949">
  <image width="11" height="3" source="props/eyes.1.png"/>
 </tile>
 <tile id="950">
  <image width="11" height="3" source="props/eyes.2.png"/>
 </tile>
 <tile id="951">
  <image width="11" height="3" source="props/eyes.3.png"/>
 </tile>
 <tile id="952">
  <image width="11" height="3" source="props/eyes.4.png"/>
 </tile>
 <tile id="953">
  <image width="11" height="3" source="props/eyes.5.png"/>
 </tile>
 <tile id="1013">
  <image width="11" height="12" source="props/bird.1.png"/>
 </tile>
 <tile id="1014">
  <image width="11" height="12" source="props/bird.2.png"/>
 </tile>
 <tile id="1015">
  <image width="11" height="12" source="props/bird.3.png"/>
 </tile>
 <tile id="1016">
  <image width="11" height="12" source="props/bird.4.png"/>
 </tile>
 <tile id="1017">
  <image width="11" height="12" source="props/bird.5.png"/>
 </tile>
 <tile id="1045">
  <image width="64" height="44" source="props/fireflies.1.png"/>
 </tile>
 <tile id="1046">
  <image width="64" height="44" source="props/fireflies.2.png"/>
 </tile>
 <tile id="1047">
  <image width="64" height="44" source="props/fireflies.3.png"/>
 </tile>
 <tile id="1048">
  <image width="64" height="44" source="props/fireflies.4.png"/>
 </tile>
 <tile id="1049">
  <image width="64" height="44" source="props/fireflies.5.png"/>
 </tile>
 <tile id="1050">
  <image width="64" height="44" source="props/fireflies.6.png"/>
 </tile>
 <tile id="1051">
  <image width="64" height="44" source="props/fireflies.7.png"/>
 </tile>
 <tile id="1052">
  <image width="64" height="44" source="props/fireflies.8.png"/>
 </tile>
 <tile id="1053">
  <image width="64" height="44" source="props/fireflies.9.png"/>
 </tile>
 <tile id="1054">
  <image width="64" height="44" source="props/fireflies.10.png"/>
 </tile>
 <tile id="1055">
  <image width="64" height="44" source="props/fireflies.11.png"/>
 </tile>
 <tile id="1077">
  <image width="28" height="66" source="props/spout.1.png"/>
 </tile>
 <tile id="1078">
  <image width="28" height="66" source="props/spout.2.png"/>
 </tile>
 <tile id="1079">
  <image width="28" height="66" source="props/spout.3.png"/>
 </tile>
 <tile id="1080">
  <image width="28" height="66" source="props/spout.4.png"/>
 </tile>
 <tile id="1081">
  <image width="28" height="66" source="props/spout.5.png"/>
 </tile>
 <tile id="1082">
  <image width="28" height="66" source="props/spout.6.png"/>
 </tile>
 <tile id="1083">
  <image width="28" height="66" source="props/spout.7.png"/>
 </tile>
 <tile id="1109">
  <image width="16" height="10" source="props/pennant.1.png"/>
 </tile>
 <tile id="1110">
  <image width="16" height="10" source="props/pennant.2.png"/>
 </tile>
 <tile id="1111">
  <image width="16" height="10" source="props/pennant.3.png"/>
 </tile>
 <tile id="1112">
  <image width="16" height="10" source="props/pennant.4.png"/>
 </tile>
 <tile id="1113">
  <image width="16" height="10" source="props/pennant.5.png"/>
 </tile>
 <tile id="1141">
  <image width="40" height="28" source="props/flutter.1.png"/>
 </tile>
 <tile id="1142">
  <image width="40" height="28" source="props/flutter.2.png"/>
 </tile>
 <tile id="1143">
  <image width="40" height="28" source="props/flutter.3.png"/>
 </tile>
 <tile id="1144">
  <image width="40" height="28" source="props/flutter.4.png"/>
 </tile>
 <tile id="1145">
  <image width="40" height="28" source="props/flutter.5.png"/>
 </tile>
 <tile id="1146">
  <image width="40" height="28" source="props/flutter.6.png"/>
 </tile>
 <tile id="1147">
  <image width="40" height="28" source="props/flutter.7.png"/>
 </tile>
 <tile id="1148">
  <image width="40" height="28" source="props/flutter.8.png"/>
 </tile>
 <tile id="1149">
  <image width="40" height="28" source="props/flutter.9.png"/>
 </tile>
 <tile id="1150">
  <image width="40" height="28" source="props/flutter.10.png"/>
 </tile>
 <tile id="1151">
  <image width="40" height="28" source="props/flutter.11.png"/>
 </tile>
 <tile id="1152">
  <image width="40" height="28" source="props/flutter.12.png"/>
 </tile>
 <tile id="1153">
  <image width="40" height="28" source="props/flutter.13.png"/>
 </tile>
 <tile id="1154">
  <image width="40" height="28" source="props/flutter.14.png"/>
 </tile>
 <tile id="1155">
  <image width="40" height="28" source="props/flutter.15.png"/>
 </tile>
</tileset>
