<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="256" tileheight="224" tilecount="35" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="Entrance">
  <image width="32" height="40" source="objects/knight.png"/>
 </tile>
 <tile id="1" type="Exit">
  <image width="56" height="64" source="objects/exit.png"/>
 </tile>
 <tile id="2" type="Dirt">
  <image width="40" height="32" source="objects/dirt.png"/>
 </tile>
 <tile id="3" type="BasicSlime">
  <image width="32" height="32" source="objects/basic_slime.png"/>
 </tile>
 <tile id="4" type="PatrolSlime">
  <image width="48" height="32" source="objects/patrol_slime.png"/>
 </tile>
 <tile id="5" type="RangedSlime">
  <image width="40" height="40" source="objects/ranged_slime.png"/>
 </tile>
 <tile id="6" type="Queen">
  <image width="96" height="104" source="objects/queen.png"/>
 </tile>
 <tile id="7" type="Waterfall">
  <image width="112" height="184" source="objects/waterfall.png"/>
 </tile>
 <tile id="8" type="Lever">
  <image width="40" height="40" source="objects/lever.png"/>
 </tile>
 <tile id="9" type="Checkpoint">
  <image width="64" height="72" source="objects/checkpoint.png"/>
 </tile>
 <tile id="10" type="Bubble">
  <image width="48" height="40" source="objects/bubble.png"/>
 </tile>
 <tile id="11" type="Duck">
  <image width="24" height="24" source="objects/duck.png"/>
 </tile>
 <tile id="12" type="Sign">
  <image width="32" height="32" source="objects/sign.png"/>
 </tile>
 <tile id="13" type="Wheel">
  <image width="48" height="48" source="objects/wheel.png"/>
 </tile>
 <tile id="14" type="Crust">
  <image width="40" height="40" source="objects/crust.png"/>
 </tile>
 <tile id="15" type="Snail">
  <image width="48" height="32" source="objects/snail.png"/>
 </tile>
 <tile id="16" type="Magpie">
  <image width="56" height="40" source="objects/magpie.png"/>
 </tile>
 <tile id="17" type="Mangle">
  <image width="176" height="200" source="objects/mangle.png"/>
 </tile>
 <tile id="18" type="Valve">
  <image width="48" height="48" source="objects/valve.png"/>
 </tile>
 <tile id="19" type="LilyPad">
  <image width="56" height="16" source="objects/lily_pad.png"/>
 </tile>
 <tile id="20" type="Leaper">
  <image width="48" height="32" source="objects/leaper.png"/>
 </tile>
 <tile id="21" type="LidCrab">
  <image width="56" height="32" source="objects/lid_crab.png"/>
 </tile>
 <tile id="22" type="Puffer">
  <image width="40" height="24" source="objects/puffer.png"/>
 </tile>
 <tile id="23" type="Gulper">
  <image width="176" height="128" source="objects/gulper.png"/>
 </tile>
 <tile id="24" type="SootBat">
  <image width="48" height="24" source="objects/soot_bat.png"/>
 </tile>
 <tile id="25" type="Ember">
  <image width="32" height="40" source="objects/ember.png"/>
 </tile>
 <tile id="26" type="Stoker">
  <image width="64" height="48" source="objects/stoker.png"/>
 </tile>
 <tile id="27" type="Wand">
  <image width="32" height="48" source="objects/wand.png"/>
 </tile>
 <tile id="28" type="Lamp">
  <image width="40" height="56" source="objects/lamp.png"/>
 </tile>
 <tile id="29" type="Boiler">
  <image width="256" height="184" source="objects/boiler.png"/>
 </tile>
 <tile id="30" type="Icicle">
  <image width="40" height="48" source="objects/icicle.png"/>
 </tile>
 <tile id="31" type="Slush">
  <image width="48" height="40" source="objects/slush.png"/>
 </tile>
 <tile id="32" type="Walrus">
  <image width="80" height="48" source="objects/walrus.png"/>
 </tile>
 <tile id="33" type="Gull">
  <image width="48" height="32" source="objects/gull.png"/>
 </tile>
 <tile id="34" type="Fatberg">
  <image width="256" height="224" source="objects/fatberg.png"/>
 </tile>
</tileset>
