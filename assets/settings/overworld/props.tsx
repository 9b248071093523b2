<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="overworld props" tilewidth="264" tileheight="250" tilecount="74" columns="0">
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
  <image width="48" height="40" source="props/dragon.png"/>
  <animation>
   <frame tileid="16" duration="130"/>
   <frame tileid="1013" duration="130"/>
   <frame tileid="1014" duration="130"/>
   <frame tileid="1015" duration="130"/>
   <frame tileid="1016" duration="130"/>
   <frame tileid="1017" duration="130"/>
   <frame tileid="1018" duration="130"/>
   <frame tileid="1019" duration="130"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="141" height="141" source="props/sails.png"/>
  <animation>
   <frame tileid="17" duration="120"/>
   <frame tileid="1045" duration="120"/>
   <frame tileid="1046" duration="120"/>
   <frame tileid="1047" duration="120"/>
   <frame tileid="1048" duration="120"/>
   <frame tileid="1049" duration="120"/>
   <frame tileid="1050" duration="120"/>
   <frame tileid="1051" duration="120"/>
   <frame tileid="1052" duration="120"/>
   <frame tileid="1053" duration="120"/>
   <frame tileid="1054" duration="120"/>
   <frame tileid="1055" duration="120"/>
   <frame tileid="1056" duration="120"/>
   <frame tileid="1057" duration="120"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="50" height="48" source="props/sunflowers.png"/>
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="1077" duration="320"/>
   <frame tileid="1078" duration="320"/>
   <frame tileid="1079" duration="320"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="32" height="22" source="props/sheep.png"/>
  <animation>
   <frame tileid="19" duration="520"/>
   <frame tileid="1109" duration="520"/>
   <frame tileid="1110" duration="520"/>
   <frame tileid="1111" duration="520"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="40" height="42" source="props/campfire.png"/>
  <animation>
   <frame tileid="20" duration="90"/>
   <frame tileid="1141" duration="90"/>
   <frame tileid="1142" duration="90"/>
   <frame tileid="1143" duration="90"/>
   <frame tileid="1144" duration="90"/>
   <frame tileid="1145" duration="90"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="136" height="140" source="props/apple_tree.png"/>
 </tile>
 <tile id="22">
  <image width="164" height="176" source="props/willow.png"/>
 </tile>
 <tile id="23">
  <image width="112" height="95" source="props/cherry_young.png"/>
 </tile>
 <tile id="24">
  <image width="40" height="28" source="props/flutter.png"/>
  <animation>
   <frame tileid="24" duration="120"/>
   <frame tileid="1269" duration="120"/>
   <frame tileid="1270" duration="120"/>
   <frame tileid="1271" duration="120"/>
   <frame tileid="1272" duration="120"/>
   <frame tileid="1273" duration="120"/>
   <frame tileid="1274" duration="120"/>
   <frame tileid="1275" duration="120"/>
   <frame tileid="1276" duration="120"/>
   <frame tileid="1277" duration="120"/>
   <frame tileid="1278" duration="120"/>
   <frame tileid="1279" duration="120"/>
   <frame tileid="1280" duration="120"/>
   <frame tileid="1281" duration="120"/>
   <frame tileid="1282" duration="120"/>
   <frame tileid="1283" duration="120"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="64" height="76" source="props/well.png"/>
 </tile>
 <tile id="26">
  <image width="230" height="250" source="props/colossus.png"/>
 </tile>
 <tile id="27">
  <image width="50" height="96" source="props/water_bearer.png"/>
 </tile>
 <tile id="1013">
  <image width="48" height="40" source="props/dragon.1.png"/>
 </tile>
 <tile id="1014">
  <image width="48" height="40" source="props/dragon.2.png"/>
 </tile>
 <tile id="1015">
  <image width="48" height="40" source="props/dragon.3.png"/>
 </tile>
 <tile id="1016">
  <image width="48" height="40" source="props/dragon.4.png"/>
 </tile>
 <tile id="1017">
  <image width="48" height="40" source="props/dragon.5.png"/>
 </tile>
 <tile id="1018">
  <image width="48" height="40" source="props/dragon.6.png"/>
 </tile>
 <tile id="1019">
  <image width="48" height="40" source="props/dragon.7.png"/>
 </tile>
 <tile id="1045">
  <image width="141" height="141" source="props/sails.1.png"/>
 </tile>
 <tile id="1046">
  <image width="141" height="141" source="props/sails.2.png"/>
 </tile>
 <tile id="1047">
  <image width="141" height="141" source="props/sails.3.png"/>
 </tile>
 <tile id="1048">
  <image width="141" height="141" source="props/sails.4.png"/>
 </tile>
 <tile id="1049">
  <image width="141" height="141" source="props/sails.5.png"/>
 </tile>
 <tile id="1050">
  <image width="141" height="141" source="props/sails.6.png"/>
 </tile>
 <tile id="1051">
  <image width="141" height="141" source="props/sails.7.png"/>
 </tile>
 <tile id="1052">
  <image width="141" height="141" source="props/sails.8.png"/>
 </tile>
 <tile id="1053">
  <image width="141" height="141" source="props/sails.9.png"/>
 </tile>
 <tile id="1054">
  <image width="141" height="141" source="props/sails.10.png"/>
 </tile>
 <tile id="1055">
  <image width="141" height="141" source="props/sails.11.png"/>
 </tile>
 <tile id="1056">
  <image width="141" height="141" source="props/sails.12.png"/>
 </tile>
 <tile id="1057">
  <image width="141" height="141" source="props/sails.13.png"/>
 </tile>
 <tile id="1077">
  <image width="50" height="48" source="props/sunflowers.1.png"/>
 </tile>
 <tile id="1078">
  <image width="50" height="48" source="props/sunflowers.2.png"/>
 </tile>
 <tile id="1079">
  <image width="50" height="48" source="props/sunflowers.3.png"/>
 </tile>
 <tile id="1109">
  <image width="32" height="22" source="props/sheep.1.png"/>
 </tile>
 <tile id="1110">
  <image width="32" height="22" source="props/sheep.2.png"/>
 </tile>
 <tile id="1111">
  <image width="32" height="22" source="props/sheep.3.png"/>
 </tile>
 <tile id="1141">
  <image width="40" height="42" source="props/campfire.1.png"/>
 </tile>
 <tile id="1142">
  <image width="40" height="42" source="props/campfire.2.png"/>
 </tile>
 <tile id="1143">
  <image width="40" height="42" source="props/campfire.3.png"/>
 </tile>
 <tile id="1144">
  <image width="40" height="42" source="props/campfire.4.png"/>
 </tile>
 <tile id="1145">
  <image width="40" height="42" source="props/campfire.5.png"/>
 </tile>
 <tile id="1269">
  <image width="40" height="28" source="props/flutter.1.png"/>
 </tile>
 <tile id="1270">
  <image width="40" height="28" source="props/flutter.2.png"/>
 </tile>
 <tile id="1271">
  <image width="40" height="28" source="props/flutter.3.png"/>
 </tile>
 <tile id="1272">
  <image width="40" height="28" source="props/flutter.4.png"/>
 </tile>
 <tile id="1273">
  <image width="40" height="28" source="props/flutter.5.png"/>
 </tile>
 <tile id="1274">
  <image width="40" height="28" source="props/flutter.6.png"/>
 </tile>
 <tile id="1275">
  <image width="40" height="28" source="props/flutter.7.png"/>
 </tile>
 <tile id="1276">
  <image width="40" height="28" source="props/flutter.8.png"/>
 </tile>
 <tile id="1277">
  <image width="40" height="28" source="props/flutter.9.png"/>
 </tile>
 <tile id="1278">
  <image width="40" height="28" source="props/flutter.10.png"/>
 </tile>
 <tile id="1279">
  <image width="40" height="28" source="props/flutter.11.png"/>
 </tile>
 <tile id="1280">
  <image width="40" height="28" source="props/flutter.12.png"/>
 </tile>
 <tile id="1281">
  <image width="40" height="28" source="props/flutter.13.png"/>
 </tile>
 <tile id="1282">
  <image width="40" height="28" source="props/flutter.14.png"/>
 </tile>
 <tile id="1283">
  <image width="40" height="28" source="props/flutter.15.png"/>
 </tile>
</tileset>
