<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="overworld props" tilewidth="264" tileheight="250" tilecount="90" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="264" height="240" source="props/oak.png"/>
 </tile>
 <tile id="1">
  <image width="96" height="156" source="props/windmill.png"/>
 </tile>
 <tile id="2">
  <image width="54" height="46" source="props/haystack.png"/>
 </tile>
 <tile id="3">
  <image width="84" height="24" source="props/fence.png"/>
 </tile>
 <tile id="4">
  <image width="60" height="22" source="props/wildflowers.png"/>
 </tile>
 <tile id="5">
  <image width="52" height="22" source="props/boulders.png"/>
 </tile>
 <tile id="6">
  <image width="40" height="50" source="props/menhir.png"/>
 </tile>
 <tile id="7">
  <image width="40" height="72" source="props/tall_menhir.png"/>
 </tile>
 <tile id="8">
  <image width="76" height="48" source="props/dolmen.png"/>
 </tile>
 <tile id="9">
  <image width="92" height="80" source="props/trilithon.png"/>
 </tile>
 <tile id="10">
  <image width="108" height="112" source="props/great_trilithon.png"/>
 </tile>
 <tile id="11">
  <image width="50" height="48" source="props/short_column.png"/>
 </tile>
 <tile id="12">
  <image width="50" height="96" source="props/column.png"/>
 </tile>
 <tile id="13">
  <image width="132" height="96" source="props/arcade.png"/>
 </tile>
 <tile id="14">
  <image width="196" height="96" source="props/long_arcade.png"/>
 </tile>
 <tile id="15">
  <image width="196" height="250" source="props/west_front.png"/>
 </tile>
 <tile id="16">
  <image width="92" height="200" source="props/belfry.png"/>
 </tile>
 <tile id="17">
  <image width="48" height="40" source="props/dragon.png"/>
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="1045" duration="130"/>
   <frame tileid="1046" duration="130"/>
   <frame tileid="1047" duration="130"/>
   <frame tileid="1048" duration="130"/>
   <frame tileid="1049" duration="130"/>
   <frame tileid="1050" duration="130"/>
   <frame tileid="1051" duration="130"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="141" height="141" source="props/sails.png"/>
  <animation>
   <frame tileid="18" duration="120"/>
   <frame tileid="1077" duration="120"/>
   <frame tileid="1078" duration="120"/>
   <frame tileid="1079" duration="120"/>
   <frame tileid="1080" duration="120"/>
   <frame tileid="1081" duration="120"/>
   <frame tileid="1082" duration="120"/>
   <frame tileid="1083" duration="120"/>
   <frame tileid="1084" duration="120"/>
   <frame tileid="1085" duration="120"/>
   <frame tileid="1086" duration="120"/>
   <frame tileid="1087" duration="120"/>
   <frame tileid="1088" duration="120"/>
   <frame tileid="1089" duration="120"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="50" height="48" source="props/sunflowers.png"/>
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="1109" duration="320"/>
   <frame tileid="1110" duration="320"/>
   <frame tileid="1111" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="32" height="22" source="props/sheep.png"/>
  <animation>
   <frame tileid="20" duration="520"/>
   <frame tileid="1141" duration="520"/>
   <frame tileid="1142" duration="520"/>
   <frame tileid="1143" duration="520"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="40" height="42" source="props/campfire.png"/>
  <animation>
   <frame tileid="21" duration="90"/>
   <frame tileid="1173" duration="90"/>
   <frame tileid="1174" duration="90"/>
   <frame tileid="1175" duration="90"/>
   <frame tileid="1176" duration="90"/>
   <frame tileid="1177" duration="90"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="48" height="52" source="props/pool_3.png"/>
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
  <image width="136" height="140" source="props/apple_tree.png"/>
 </tile>
 <tile id="25">
  <image width="164" height="176" source="props/willow.png"/>
 </tile>
 <tile id="26">
  <image width="112" height="95" source="props/cherry_young.png"/>
 </tile>
 <tile id="27">
  <image width="40" height="28" source="props/flutter.png"/>
  <animation>
   <frame tileid="27" duration="120"/>
   <frame tileid="1365" duration="120"/>
   <frame tileid="1366" duration="120"/>
   <frame tileid="1367" duration="120"/>
   <frame tileid="1368" duration="120"/>
   <frame tileid="1369" duration="120"/>
   <frame tileid="1370" duration="120"/>
   <frame tileid="1371" duration="120"/>
   <frame tileid="1372" duration="120"/>
   <frame tileid="1373" duration="120"/>
   <frame tileid="1374" duration="120"/>
   <frame tileid="1375" duration="120"/>
   <frame tileid="1376" duration="120"/>
   <frame tileid="1377" duration="120"/>
   <frame tileid="1378" duration="120"/>
   <frame tileid="1379" duration="120"/>
  </animation>
 </tile>
 <tile id="28">
  <image width="230" height="250" source="props/colossus.png"/>
 </tile>
 <tile id="29">
  <image width="50" height="96" source="props/water_bearer.png"/>
 </tile>
 <tile id="1045">
  <image width="48" height="40" source="props/dragon.1.png"/>
 </tile>
 <tile id="1046">
  <image width="48" height="40" source="props/dragon.2.png"/>
 </tile>
 <tile id="1047">
  <image width="48" height="40" source="props/dragon.3.png"/>
 </tile>
 <tile id="1048">
  <image width="48" height="40" source="props/dragon.4.png"/>
 </tile>
 <tile id="1049">
  <image width="48" height="40" source="props/dragon.5.png"/>
 </tile>
 <tile id="1050">
  <image width="48" height="40" source="props/dragon.6.png"/>
 </tile>
 <tile id="1051">
  <image width="48" height="40" source="props/dragon.7.png"/>
 </tile>
 <tile id="1077">
  <image width="141" height="141" source="props/sails.1.png"/>
 </tile>
 <tile id="1078">
  <image width="141" height="141" source="props/sails.2.png"/>
 </tile>
 <tile id="1079">
  <image width="141" height="141" source="props/sails.3.png"/>
 </tile>
 <tile id="1080">
  <image width="141" height="141" source="props/sails.4.png"/>
 </tile>
 <tile id="1081">
  <image width="141" height="141" source="props/sails.5.png"/>
 </tile>
 <tile id="1082">
  <image width="141" height="141" source="props/sails.6.png"/>
 </tile>
 <tile id="1083">
  <image width="141" height="141" source="props/sails.7.png"/>
 </tile>
 <tile id="1084">
  <image width="141" height="141" source="props/sails.8.png"/>
 </tile>
 <tile id="1085">
  <image width="141" height="141" source="props/sails.9.png"/>
 </tile>
 <tile id="1086">
  <image width="141" height="141" source="props/sails.10.png"/>
 </tile>
 <tile id="1087">
  <image width="141" height="141" source="props/sails.11.png"/>
 </tile>
 <tile id="1088">
  <image width="141" height="141" source="props/sails.12.png"/>
 </tile>
 <tile id="1089">
  <image width="141" height="141" source="props/sails.13.png"/>
 </tile>
 <tile id="1109">
  <image width="50" height="48" source="props/sunflowers.1.png"/>
 </tile>
 <tile id="1110">
  <image width="50" height="48" source="props/sunflowers.2.png"/>
 </tile>
 <tile id="1111">
  <image width="50" height="48" source="props/sunflowers.3.png"/>
 </tile>
 <tile id="1141">
  <image width="32" height="22" source="props/sheep.1.png"/>
 </tile>
 <tile id="1142">
  <image width="32" height="22" source="props/sheep.2.png"/>
 </tile>
 <tile id="1143">
  <image width="32" height="22" source="props/sheep.3.png"/>
 </tile>
 <tile id="1173">
  <image width="40" height="42" source="props/campfire.1.png"/>
 </tile>
 <tile id="1174">
  <image width="40" height="42" source="props/campfire.2.png"/>
 </tile>
 <tile id="1175">
  <image width="40" height="42" source="props/campfire.3.png"/>
 </tile>
 <tile id="1176">
  <image width="40" height="42" source="props/campfire.4.png"/>
 </tile>
 <tile id="1177">
  <image width="40" height="42" source="props/campfire.5.png"/>
 </tile>
 <tile id="1205">
  <image width="48" height="52" source="props/pool_3.1.png"/>
 </tile>
 <tile id="1206">
  <image width="48" height="52" source="props/pool_3.2.png"/>
 </tile>
 <tile id="1207">
  <image width="48" height="52" source="props/pool_3.3.png"/>
 </tile>
 <tile id="1208">
  <image width="48" height="52" source="props/pool_3.4.png"/>
 </tile>
 <tile id="1209">
  <image width="48" height="52" source="props/pool_3.5.png"/>
 </tile>
 <tile id="1210">
  <image width="48" height="52" source="props/pool_3.6.png"/>
 </tile>
 <tile id="1211">
  <image width="48" height="52" source="props/pool_3.7.png"/>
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
 <tile id="1365">
  <image width="40" height="28" source="props/flutter.1.png"/>
 </tile>
 <tile id="1366">
  <image width="40" height="28" source="props/flutter.2.png"/>
 </tile>
 <tile id="1367">
  <image width="40" height="28" source="props/flutter.3.png"/>
 </tile>
 <tile id="1368">
  <image width="40" height="28" source="props/flutter.4.png"/>
 </tile>
 <tile id="1369">
  <image width="40" height="28" source="props/flutter.5.png"/>
 </tile>
 <tile id="1370">
  <image width="40" height="28" source="props/flutter.6.png"/>
 </tile>
 <tile id="1371">
  <image width="40" height="28" source="props/flutter.7.png"/>
 </tile>
 <tile id="1372">
  <image width="40" height="28" source="props/flutter.8.png"/>
 </tile>
 <tile id="1373">
  <image width="40" height="28" source="props/flutter.9.png"/>
 </tile>
 <tile id="1374">
  <image width="40" height="28" source="props/flutter.10.png"/>
 </tile>
 <tile id="1375">
  <image width="40" height="28" source="props/flutter.11.png"/>
 </tile>
 <tile id="1376">
  <image width="40" height="28" source="props/flutter.12.png"/>
 </tile>
 <tile id="1377">
  <image width="40" height="28" source="props/flutter.13.png"/>
 </tile>
 <tile id="1378">
  <image width="40" height="28" source="props/flutter.14.png"/>
 </tile>
 <tile id="1379">
  <image width="40" height="28" source="props/flutter.15.png"/>
 </tile>
</tileset>
