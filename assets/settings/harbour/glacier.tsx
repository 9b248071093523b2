<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour glacier" tilewidth="16" tileheight="16" tilecount="496" columns="16">
 <image source="glacier.png" width="256" height="496"/>
</tileset>
