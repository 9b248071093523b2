<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="drain props" tilewidth="320" tileheight="360" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="208" height="216" source="props/great_duck.png"/>
 </tile>
 <tile id="1">
  <image width="45" height="38" source="props/plug.png"/>
 </tile>
 <tile id="2">
  <image width="72" height="64" source="props/tap.png"/>
 </tile>
 <tile id="3">
  <image width="57" height="64" source="props/niche.png"/>
 </tile>
 <tile id="4">
  <image width="96" height="96" source="props/glaze_6x6.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="48" source="props/glaze_3x3.png"/>
 </tile>
 <tile id="6">
  <image width="16" height="48" source="props/glaze_1x3.png"/>
 </tile>
 <tile id="7">
  <image width="16" height="16" source="props/glaze_1x1.png"/>
 </tile>
 <tile id="8">
  <image width="48" height="16" source="props/frieze.png"/>
 </tile>
 <tile id="9">
  <image width="16" height="16" source="props/gutter.png"/>
 </tile>
 <tile id="10">
  <image width="320" height="360" source="props/rain.png"/>
  <animation>
   <frame tileid="10" duration="50"/>
   <frame tileid="821" duration="50"/>
   <frame tileid="822" duration="50"/>
   <frame tileid="823" duration="50"/>
   <frame tileid="824" duration="50"/>
   <frame tileid="825" duration="50"/>
  </animation>
 </tile>
 <tile id="821">
  <image width="320" height="360" source="props/rain.1.png"/>
 </tile>
 <tile id="822">
  <image width="320" height="360" source="props/rain.2.png"/>
 </tile>
 <tile id="823">
  <image width="320" height="360" source="props/rain.3.png"/>
 </tile>
 <tile id="824">
  <image width="320" height="360" source="props/rain.4.png"/>
 </tile>
 <tile id="825">
  <image width="320" height="360" source="props/rain.5.png"/>
 </tile>
</tileset>
