<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="nether props" tilewidth="310" tileheight="270" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="108" height="48" source="props/small_boiler.png"/>
 </tile>
 <tile id="1">
  <image width="124" height="96" source="props/boiler.png"/>
 </tile>
 <tile id="2">
  <image width="156" height="128" source="props/great_boiler.png"/>
 </tile>
 <tile id="3">
  <image width="90" height="270" source="props/flue.png"/>
 </tile>
 <tile id="4">
  <image width="170" height="100" source="props/manifold.png"/>
 </tile>
 <tile id="5">
  <image width="124" height="110" source="props/tap.png"/>
 </tile>
 <tile id="6">
  <image width="36" height="26" source="props/rose_sprig.png"/>
 </tile>
 <tile id="7">
  <image width="42" height="30" source="props/blue_sprig.png"/>
 </tile>
 <tile id="8">
  <image width="93" height="64" source="props/rose_crystals.png"/>
 </tile>
 <tile id="9">
  <image width="126" height="86" source="props/blue_crystals.png"/>
 </tile>
 <tile id="10">
  <image width="44" height="32" source="props/toadstools.png"/>
 </tile>
 <tile id="11">
  <image width="68" height="96" source="props/stack.png"/>
 </tile>
 <tile id="12">
  <image width="68" height="144" source="props/tall_stack.png"/>
 </tile>
 <tile id="13">
  <image width="310" height="104" source="props/bones.png"/>
 </tile>
 <tile id="14">
  <image width="27" height="31" source="props/firebox.png"/>
  <animation>
   <frame tileid="14" duration="90"/>
   <frame tileid="949" duration="90"/>
   <frame tileid="950" duration="90"/>
   <frame tileid="951" duration="90"/>
   <frame tileid="952" duration="90"/>
   <frame tileid="953" duration="90"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="21" height="250" source="props/lamp.png"/>
  <animation>
   <frame tileid="15" duration="200"/>
   <frame tileid="981" duration="200"/>
   <frame tileid="982" duration="200"/>
   <frame tileid="983" duration="200"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="44" height="76" source="props/vent.png"/>
  <animation>
   <frame tileid="16" duration="110"/>
   <frame tileid="1013" duration="110"/>
   <frame tileid="1014" duration="110"/>
   <frame tileid="1015" duration="110"/>
   <frame tileid="1016" duration="110"/>
   <frame tileid="1017" duration="110"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="36" height="210" source="props/far_fall.png"/>
  <animation>
   <frame tileid="17" duration="110"/>
   <frame tileid="1045" duration="110"/>
   <frame tileid="1046" duration="110"/>
   <frame tileid="1047" duration="110"/>
   <frame tileid="1048" duration="110"/>
   <frame tileid="1049" duration="110"/>
   <frame tileid="1050" duration="110"/>
   <frame tileid="1051" duration="110"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="66" height="176" source="props/fall.png"/>
  <animation>
   <frame tileid="18" duration="80"/>
   <frame tileid="1077" duration="80"/>
   <frame tileid="1078" duration="80"/>
   <frame tileid="1079" duration="80"/>
   <frame tileid="1080" duration="80"/>
   <frame tileid="1081" duration="80"/>
   <frame tileid="1082" duration="80"/>
   <frame tileid="1083" duration="80"/>
  </animation>
 </tile>
 <tile id="949">
  <image width="27" height="31" source="props/firebox.1.png"/>
 </tile>
 <tile id="950">
  <image width="27" height="31" source="props/firebox.2.png"/>
 </tile>
 <tile id="951">
  <image width="27" height="31" source="props/firebox.3.png"/>
 </tile>
 <tile id="952">
  <image width="27" height="31" source="props/firebox.4.png"/>
 </tile>
 <tile id="953">
  <image width="27" height="31" source="props/firebox.5.png"/>
 </tile>
 <tile id="981">
  <image width="21" height="250" source="props/lamp.1.png"/>
 </tile>
 <tile id="982">
  <image width="21" height="250" source="props/lamp.2.png"/>
 </tile>
 <tile id="983">
  <image width="21" height="250" source="props/lamp.3.png"/>
 </tile>
 <tile id="1013">
  <image width="44" height="76" source="props/vent.1.png"/>
 </tile>
 <tile id="1014">
  <image width="44" height="76" source="props/vent.2.png"/>
 </tile>
 <tile id="1015">
  <image width="44" height="76" source="props/vent.3.png"/>
 </tile>
 <tile id="1016">
  <image width="44" height="76" source="props/vent.4.png"/>
 </tile>
 <tile id="1017">
  <image width="44" height="76" source="props/vent.5.png"/>
 </tile>
 <tile id="1045">
  <image width="36" height="210" source="props/far_fall.1.png"/>
 </tile>
 <tile id="1046">
  <image width="36" height="210" source="props/far_fall.2.png"/>
 </tile>
 <tile id="1047">
  <image width="36" height="210" source="props/far_fall.3.png"/>
 </tile>
 <tile id="1048">
  <image width="36" height="210" source="props/far_fall.4.png"/>
 </tile>
 <tile id="1049">
  <image width="36" height="210" source="props/far_fall.5.png"/>
 </tile>
 <tile id="1050">
  <image width="36" height="210" source="props/far_fall.6.png"/>
 </tile>
 <tile id="1051">
  <image width="36" height="210" source="props/far_fall.7.png"/>
 </tile>
 <tile id="1077">
  <image width="66" height="176" source="props/fall.1.png"/>
 </tile>
 <tile id="1078">
  <image width="66" height="176" source="props/fall.2.png"/>
 </tile>
 <tile id="1079">
  <image width="66" height="176" source="props/fall.3.png"/>
 </tile>
 <tile id="1080">
  <image width="66" height="176" source="props/fall.4.png"/>
 </tile>
 <tile id="1081">
  <image width="66" height="176" source="props/fall.5.png"/>
 </tile>
 <tile id="1082">
  <image width="66" height="176" source="props/fall.6.png"/>
 </tile>
 <tile id="1083">
  <image width="66" height="176" source="props/fall.7.png"/>
 </tile>
</tileset>
