<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cistern props" tilewidth="300" tileheight="238" tilecount="63" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="117" height="104" source="props/gargoyle.png"/>
 </tile>
 <tile id="1">
  <image width="300" height="238" source="props/nave_glow.png"/>
 </tile>
 <tile id="2">
  <image width="300" height="238" source="props/nave_far.png"/>
 </tile>
 <tile id="3">
  <image width="300" height="238" source="props/nave_near.png"/>
 </tile>
 <tile id="4">
  <image width="112" height="104" source="props/stone_duck.png"/>
 </tile>
 <tile id="5">
  <image width="28" height="73" source="props/long_banner.png"/>
  <animation>
   <frame tileid="5" duration="160"/>
   <frame tileid="661" duration="160"/>
   <frame tileid="662" duration="160"/>
   <frame tileid="663" duration="160"/>
   <frame tileid="664" duration="160"/>
   <frame tileid="665" duration="160"/>
   <frame tileid="666" duration="160"/>
   <frame tileid="667" duration="160"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="26" height="55" source="props/banner.png"/>
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="693" duration="140"/>
   <frame tileid="694" duration="140"/>
   <frame tileid="695" duration="140"/>
   <frame tileid="696" duration="140"/>
   <frame tileid="697" duration="140"/>
   <frame tileid="698" duration="140"/>
   <frame tileid="699" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="11" height="18" source="props/torch.png"/>
  <animation>
   <frame tileid="7" duration="90"/>
   <frame tileid="725" duration="90"/>
   <frame tileid="726" duration="90"/>
   <frame tileid="727" duration="90"/>
   <frame tileid="728" duration="90"/>
   <frame tileid="729" duration="90"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="28" height="66" source="props/spout.png"/>
  <animation>
   <frame tileid="8" duration="80"/>
   <frame tileid="757" duration="80"/>
   <frame tileid="758" duration="80"/>
   <frame tileid="759" duration="80"/>
   <frame tileid="760" duration="80"/>
   <frame tileid="761" duration="80"/>
   <frame tileid="762" duration="80"/>
   <frame tileid="763" duration="80"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="96" height="24" source="props/shimmer.png"/>
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="789" duration="180"/>
   <frame tileid="790" duration="180"/>
   <frame tileid="791" duration="180"/>
   <frame tileid="792" duration="180"/>
   <frame tileid="793" duration="180"/>
   <frame tileid="794" duration="180"/>
   <frame tileid="795" duration="180"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="84" height="110" source="props/motes.png"/>
  <animation>
   <frame tileid="10" duration="200"/>
   <frame tileid="821" duration="200"/>
   <frame tileid="822" duration="200"/>
   <frame tileid="823" duration="200"/>
   <frame tileid="824" duration="200"/>
   <frame tileid="825" duration="200"/>
   <frame tileid="826" duration="200"/>
   <frame tileid="827" duration="200"/>
   <frame tileid="828" duration="200"/>
   <frame tileid="829" duration="200"/>
   <frame tileid="830" duration="200"/>
   <frame tileid="831" duration="200"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="39" height="33" source="props/culvert.png"/>
 </tile>
 <tile id="12">
  <image width="79" height="70" source="props/great_culvert.png"/>
 </tile>
 <tile id="13">
  <image width="26" height="34" source="props/reeds.png"/>
 </tile>
 <tile id="14">
  <image width="36" height="18" source="props/undergrowth.png"/>
 </tile>
 <tile id="15">
  <image width="5" height="192" source="props/chain.png"/>
 </tile>
 <tile id="16">
  <image width="140" height="28" source="props/slick.png"/>
 </tile>
 <tile id="17">
  <image width="190" height="96" source="props/rainbow.png"/>
 </tile>
 <tile id="18">
  <image width="110" height="64" source="props/near_bank.png"/>
 </tile>
 <tile id="661">
  <image width="28" height="73" source="props/long_banner.1.png"/>
 </tile>
 <tile id="662">
  <image width="28" height="73" source="props/long_banner.2.png"/>
 </tile>
 <tile id="663">
  <image width="28" height="73" source="props/long_banner.3.png"/>
 </tile>
 <tile id="664">
  <image width="28" height="73" source="props/long_banner.4.png"/>
 </tile>
 <tile id="665">
  <image width="28" height="73" source="props/long_banner.5.png"/>
 </tile>
 <tile id="666">
  <image width="28" height="73" source="props/long_banner.6.png"/>
 </tile>
 <tile id="667">
  <image width="28" height="73" source="props/long_banner.7.png"/>
 </tile>
 <tile id="693">
  <image width="26" height="55" source="props/banner.1.png"/>
 </tile>
 <tile id="694">
  <image width="26" height="55" source="props/banner.2.png"/>
 </tile>
 <tile id="695">
  <image width="26" height="55" source="props/banner.3.png"/>
 </tile>
 <tile id="696">
  <image width="26" height="55" source="props/banner.4.png"/>
 </tile>
 <tile id="697">
  <image width="26" height="55" source="props/banner.5.png"/>
 </tile>
 <tile id="698">
  <image width="26" height="55" source="props/banner.6.png"/>
 </tile>
 <tile id="699">
  <image width="26" height="55" source="props/banner.7.png"/>
 </tile>
 <tile id="725">
  <image width="11" height="18" source="props/torch.1.png"/>
 </tile>
 <tile id="726">
  <image width="11" height="18" source="props/torch.2.png"/>
 </tile>
 <tile id="727">
  <image width="11" height="18" source="props/torch.3.png"/>
 </tile>
 <tile id="728">
  <image width="11" height="18" source="props/torch.4.png"/>
 </tile>
 <tile id="729">
  <image width="11" height="18" source="props/torch.5.png"/>
 </tile>
 <tile id="757">
  <image width="28" height="66" source="props/spout.1.png"/>
 </tile>
 <tile id="758">
  <image width="28" height="66" source="props/spout.2.png"/>
 </tile>
 <tile id="759">
  <image width="28" height="66" source="props/spout.3.png"/>
 </tile>
 <tile id="760">
  <image width="28" height="66" source="props/spout.4.png"/>
 </tile>
 <tile id="761">
  <image width="28" height="66" source="props/spout.5.png"/>
 </tile>
 <tile id="762">
  <image width="28" height="66" source="props/spout.6.png"/>
 </tile>
 <tile id="763">
  <image width="28" height="66" source="props/spout.7.png"/>
 </tile>
 <tile id="789">
  <image width="96" height="24" source="props/shimmer.1.png"/>
 </tile>
 <tile id="790">
  <image width="96" height="24" source="props/shimmer.2.png"/>
 </tile>
 <tile id="791">
  <image width="96" height="24" source="props/shimmer.3.png"/>
 </tile>
 <tile id="792">
  <image width="96" height="24" source="props/shimmer.4.png"/>
 </tile>
 <tile id="793">
  <image width="96" height="24" source="props/shimmer.5.png"/>
 </tile>
 <tile id="794">
  <image width="96" height="24" source="props/shimmer.6.png"/>
 </tile>
 <tile id="795">
  <image width="96" height="24" source="props/shimmer.7.png"/>
 </tile>
 <tile id="821">
  <image width="84" height="110" source="props/motes.1.png"/>
 </tile>
 <tile id="822">
  <image width="84" height="110" source="props/motes.2.png"/>
 </tile>
 <tile id="823">
  <image width="84" height="110" source="props/motes.3.png"/>
 </tile>
 <tile id="824">
  <image width="84" height="110" source="props/motes.4.png"/>
 </tile>
 <tile id="825">
  <image width="84" height="110" source="props/motes.5.png"/>
 </tile>
 <tile id="826">
  <image width="84" height="110" source="props/motes.6.png"/>
 </tile>
 <tile id="827">
  <image width="84" height="110" source="props/motes.7.png"/>
 </tile>
 <tile id="828">
  <image width="84" height="110" source="props/motes.8.png"/>
 </tile>
 <tile id="829">
  <image width="84" height="110" source="props/motes.9.png"/>
 </tile>
 <tile id="830">
  <image width="84" height="110" source="props/motes.10.png"/>
 </tile>
 <tile id="831">
  <image width="84" height="110" source="props/motes.11.png"/>
 </tile>
</tileset>
