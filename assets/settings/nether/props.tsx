<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="nether props" tilewidth="310" tileheight="364" tilecount="80" columns="0">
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
  <image width="3" height="250" source="props/chain.png"/>
 </tile>
 <tile id="6">
  <image width="124" height="110" source="props/tap.png"/>
 </tile>
 <tile id="7">
  <image width="36" height="26" source="props/rose_sprig.png"/>
 </tile>
 <tile id="8">
  <image width="42" height="30" source="props/blue_sprig.png"/>
 </tile>
 <tile id="9">
  <image width="93" height="64" source="props/rose_crystals.png"/>
 </tile>
 <tile id="10">
  <image width="126" height="86" source="props/blue_crystals.png"/>
 </tile>
 <tile id="11">
  <image width="44" height="32" source="props/toadstools.png"/>
 </tile>
 <tile id="12">
  <image width="68" height="96" source="props/stack.png"/>
 </tile>
 <tile id="13">
  <image width="68" height="144" source="props/tall_stack.png"/>
 </tile>
 <tile id="14">
  <image width="310" height="104" source="props/bones.png"/>
 </tile>
 <tile id="15">
  <image width="27" height="31" source="props/firebox.png"/>
  <animation>
   <frame tileid="15" duration="90"/>
   <frame tileid="981" duration="90"/>
   <frame tileid="982" duration="90"/>
   <frame tileid="983" duration="90"/>
   <frame tileid="984" duration="90"/>
   <frame tileid="985" duration="90"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="19" height="25" source="props/lamp.png"/>
  <animation>
   <frame tileid="16" duration="200"/>
   <frame tileid="1013" duration="200"/>
   <frame tileid="1014" duration="200"/>
   <frame tileid="1015" duration="200"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="44" height="76" source="props/vent.png"/>
  <animation>
   <frame tileid="17" duration="110"/>
   <frame tileid="1045" duration="110"/>
   <frame tileid="1046" duration="110"/>
   <frame tileid="1047" duration="110"/>
   <frame tileid="1048" duration="110"/>
   <frame tileid="1049" duration="110"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="36" height="210" source="props/far_fall.png"/>
  <animation>
   <frame tileid="18" duration="110"/>
   <frame tileid="1077" duration="110"/>
   <frame tileid="1078" duration="110"/>
   <frame tileid="1079" duration="110"/>
   <frame tileid="1080" duration="110"/>
   <frame tileid="1081" duration="110"/>
   <frame tileid="1082" duration="110"/>
   <frame tileid="1083" duration="110"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="66" height="176" source="props/fall.png"/>
  <animation>
   <frame tileid="19" duration="80"/>
   <frame tileid="1109" duration="80"/>
   <frame tileid="1110" duration="80"/>
   <frame tileid="1111" duration="80"/>
   <frame tileid="1112" duration="80"/>
   <frame tileid="1113" duration="80"/>
   <frame tileid="1114" duration="80"/>
   <frame tileid="1115" duration="80"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="90" height="364" source="props/cascade.png"/>
  <animation>
   <frame tileid="20" duration="80"/>
   <frame tileid="1141" duration="80"/>
   <frame tileid="1142" duration="80"/>
   <frame tileid="1143" duration="80"/>
   <frame tileid="1144" duration="80"/>
   <frame tileid="1145" duration="80"/>
   <frame tileid="1146" duration="80"/>
   <frame tileid="1147" duration="80"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="112" height="104" source="props/stone_duck.png"/>
 </tile>
 <tile id="22">
  <image width="64" height="52" source="props/pool_4.png"/>
  <animation>
   <frame tileid="22" duration="140"/>
   <frame tileid="1205" duration="140"/>
   <frame tileid="1206" duration="140"/>
   <frame tileid="1207" duration="140"/>
   <frame tileid="1208" duration="140"/>
   <frame tileid="1209" duration="140"/>
   <frame tileid="1210" duration="140"/>
   <frame tileid="1211" duration="140"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="144" height="52" source="props/pool_9.png"/>
  <animation>
   <frame tileid="23" duration="140"/>
   <frame tileid="1237" duration="140"/>
   <frame tileid="1238" duration="140"/>
   <frame tileid="1239" duration="140"/>
   <frame tileid="1240" duration="140"/>
   <frame tileid="1241" duration="140"/>
   <frame tileid="1242" duration="140"/>
   <frame tileid="1243" duration="140"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="272" height="52" source="props/pool_17.png"/>
  <animation>
   <frame tileid="24" duration="140"/>
   <frame tileid="1269" duration="140"/>
   <frame tileid="1270" duration="140"/>
   <frame tileid="1271" duration="140"/>
   <frame tileid="1272" duration="140"/>
   <frame tileid="1273" duration="140"/>
   <frame tileid="1274" duration="140"/>
   <frame tileid="1275" duration="140"/>
  </animation>
 </tile>
 <tile id="981">
  <image width="27" height="31" source="props/firebox.1.png"/>
 </tile>
 <tile id="982">
  <image width="27" height="31" source="props/firebox.2.png"/>
 </tile>
 <tile id="983">
  <image width="27" height="31" source="props/firebox.3.png"/>
 </tile>
 <tile id="984">
  <image width="27" height="31" source="props/firebox.4.png"/>
 </tile>
 <tile id="985">
  <image width="27" height="31" source="props/firebox.5.png"/>
 </tile>
 <tile id="1013">
  <image width="19" height="25" source="props/lamp.1.png"/>
 </tile>
 <tile id="1014">
  <image width="19" height="25" source="props/lamp.2.png"/>
 </tile>
 <tile id="1015">
  <image width="19" height="25" source="props/lamp.3.png"/>
 </tile>
 <tile id="1045">
  <image width="44" height="76" source="props/vent.1.png"/>
 </tile>
 <tile id="1046">
  <image width="44" height="76" source="props/vent.2.png"/>
 </tile>
 <tile id="1047">
  <image width="44" height="76" source="props/vent.3.png"/>
 </tile>
 <tile id="1048">
  <image width="44" height="76" source="props/vent.4.png"/>
 </tile>
 <tile id="1049">
  <image width="44" height="76" source="props/vent.5.png"/>
 </tile>
 <tile id="1077">
  <image width="36" height="210" source="props/far_fall.1.png"/>
 </tile>
 <tile id="1078">
  <image width="36" height="210" source="props/far_fall.2.png"/>
 </tile>
 <tile id="1079">
  <image width="36" height="210" source="props/far_fall.3.png"/>
 </tile>
 <tile id="1080">
  <image width="36" height="210" source="props/far_fall.4.png"/>
 </tile>
 <tile id="1081">
  <image width="36" height="210" source="props/far_fall.5.png"/>
 </tile>
 <tile id="1082">
  <image width="36" height="210" source="props/far_fall.6.png"/>
 </tile>
 <tile id="1083">
  <image width="36" height="210" source="props/far_fall.7.png"/>
 </tile>
 <tile id="1109">
  <image width="66" height="176" source="props/fall.1.png"/>
 </tile>
 <tile id="1110">
  <image width="66" height="176" source="props/fall.2.png"/>
 </tile>
 <tile id="1111">
  <image width="66" height="176" source="props/fall.3.png"/>
 </tile>
 <tile id="1112">
  <image width="66" height="176" source="props/fall.4.png"/>
 </tile>
 <tile id="1113">
  <image width="66" height="176" source="props/fall.5.png"/>
 </tile>
 <tile id="1114">
  <image width="66" height="176" source="props/fall.6.png"/>
 </tile>
 <tile id="1115">
  <image width="66" height="176" source="props/fall.7.png"/>
 </tile>
 <tile id="1141">
  <image width="90" height="364" source="props/cascade.1.png"/>
 </tile>
 <tile id="1142">
  <image width="90" height="364" source="props/cascade.2.png"/>
 </tile>
 <tile id="1143">
  <image width="90" height="364" source="props/cascade.3.png"/>
 </tile>
 <tile id="1144">
  <image width="90" height="364" source="props/cascade.4.png"/>
 </tile>
 <tile id="1145">
  <image width="90" height="364" source="props/cascade.5.png"/>
 </tile>
 <tile id="1146">
  <image width="90" height="364" source="props/cascade.6.png"/>
 </tile>
 <tile id="1147">
  <image width="90" height="364" source="props/cascade.7.png"/>
 </tile>
 <tile id="1205">
  <image width="64" height="52" source="props/pool_4.1.png"/>
 </tile>
 <tile id="1206">
  <image width="64" height="52" source="props/pool_4.2.png"/>
 </tile>
 <tile id="1207">
  <image width="64" height="52" source="props/pool_4.3.png"/>
 </tile>
 <tile id="1208">
  <image width="64" height="52" source="props/pool_4.4.png"/>
 </tile>
 <tile id="1209">
  <image width="64" height="52" source="props/pool_4.5.png"/>
 </tile>
 <tile id="1210">
  <image width="64" height="52" source="props/pool_4.6.png"/>
 </tile>
 <tile id="1211">
  <image width="64" height="52" source="props/pool_4.7.png"/>
 </tile>
 <tile id="1237">
  <image width="144" height="52" source="props/pool_9.1.png"/>
 </tile>
 <tile id="1238">
  <image width="144" height="52" source="props/pool_9.2.png"/>
 </tile>
 <tile id="1239">
  <image width="144" height="52" source="props/pool_9.3.png"/>
 </tile>
 <tile id="1240">
  <image width="144" height="52" source="props/pool_9.4.png"/>
 </tile>
 <tile id="1241">
  <image width="144" height="52" source="props/pool_9.5.png"/>
 </tile>
 <tile id="1242">
  <image width="144" height="52" source="props/pool_9.6.png"/>
 </tile>
 <tile id="1243">
  <image width="144" height="52" source="props/pool_9.7.png"/>
 </tile>
 <tile id="1269">
  <image width="272" height="52" source="props/pool_17.1.png"/>
 </tile>
 <tile id="1270">
  <image width="272" height="52" source="props/pool_17.2.png"/>
 </tile>
 <tile id="1271">
  <image width="272" height="52" source="props/pool_17.3.png"/>
 </tile>
 <tile id="1272">
  <image width="272" height="52" source="props/pool_17.4.png"/>
 </tile>
 <tile id="1273">
  <image width="272" height="52" source="props/pool_17.5.png"/>
 </tile>
 <tile id="1274">
  <image width="272" height="52" source="props/pool_17.6.png"/>
 </tile>
 <tile id="1275">
  <image width="272" height="52" source="props/pool_17.7.png"/>
 </tile>
</tileset>
