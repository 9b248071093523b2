<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="murals" tilewidth="80" tileheight="64" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="32" source="murals/duck_ahead.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="32" source="murals/duck_above.png"/>
 </tile>
 <tile id="2">
  <image width="48" height="32" source="murals/duck_below.png"/>
 </tile>
 <tile id="3">
  <image width="48" height="32" source="murals/duck_aloft.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="48" source="murals/slide.png"/>
 </tile>
 <tile id="5">
  <image width="80" height="48" source="murals/slick.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="murals/bounce.png"/>
 </tile>
 <tile id="7">
  <image width="48" height="64" source="murals/queen.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="48" source="murals/bath_night.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="murals/no_slimes.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="48" source="murals/king_duck.png"/>
 </tile>
 <tile id="11">
  <image width="48" height="48" source="murals/rose_window.png"/>
 </tile>
</tileset>
