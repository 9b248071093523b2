<?xml version='1.0' encoding='utf-8'?>
<objecttypes>
 <objecttype name="BasicSlime" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Belly" color="#5fcde4" />
 <objecttype name="Boiler" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Bubble" color="#5fcde4" />
 <objecttype name="Cart" color="#5fcde4">
  <property name="speed" type="float" default="13.5" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Checkpoint" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Clothesline" color="#5fcde4" />
 <objecttype name="Crust" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Current" color="#5fcde4">
  <property name="dx" type="float" default="8.0" />
  <property name="dy" type="float" default="0.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Darkness" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Dirt" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Duck" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Ember" color="#b5651d">
  <property name="health" type="int" default="3" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Entrance" color="#5fcde4" />
 <objecttype name="Exit" color="#5fcde4" />
 <objecttype name="Fatberg" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Fountain" color="#5fcde4">
  <property name="valve" type="object" default="0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Frost" color="#5fcde4">
  <property name="lasts" type="float" default="3.0" />
  <property name="valve" type="object" default="0" />
  <property name="turned" type="bool" default="false" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Gate" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Gull" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Gulper" color="#b5651d">
  <property name="health" type="int" default="36" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Gust" color="#5fcde4">
  <property name="dx" type="float" default="6.0" />
  <property name="dy" type="float" default="0.0" />
  <property name="blows" type="float" default="2.0" />
  <property name="rests" type="float" default="0.0" />
  <property name="delay" type="float" default="0.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Hotplate" color="#5fcde4">
  <property name="lift" type="float" default="7.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Ice" color="#5fcde4">
  <property name="cracks" type="float" default="0.0" />
 </objecttype>
 <objecttype name="IceWall" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Icicle" color="#5fcde4" />
 <objecttype name="Lamp" color="#b5651d">
  <property name="health" type="int" default="6" />
  <property name="opens" type="object" default="0" />
  <property name="reach" type="float" default="10.0" />
 </objecttype>
 <objecttype name="Leaper" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="height" type="float" default="2.5" />
  <property name="across" type="float" default="3.0" />
  <property name="beat" type="float" default="2.5" />
  <property name="delay" type="float" default="0.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Lever" color="#5fcde4" />
 <objecttype name="LidCrab" color="#b5651d">
  <property name="health" type="int" default="12" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="LilyPad" color="#5fcde4" />
 <objecttype name="Magpie" color="#b5651d">
  <property name="health" type="int" default="12" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Mangle" color="#b5651d">
  <property name="health" type="int" default="12" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="MovingPlatform" color="#5fcde4">
  <property name="dx" type="float" default="4.0" />
  <property name="dy" type="float" default="0.0" />
  <property name="speed" type="float" default="3.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="MudPool" color="#b5651d">
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="PatrolSlime" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Piston" color="#5fcde4">
  <property name="dy" type="float" default="4.0" />
  <property name="beats" type="int" default="4" />
  <property name="delay" type="float" default="0.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Pool" color="#5fcde4">
  <property name="foul" type="bool" default="false" />
  <property name="valve" type="object" default="0" />
  <property name="level" type="float" default="1.0" />
  <property name="turned" type="float" default="0.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Puffer" color="#b5651d">
  <property name="health" type="int" default="12" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="stays" type="bool" default="false" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Queen" color="#b5651d">
  <property name="health" type="int" default="240" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="RangedSlime" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Scales" color="#5fcde4">
  <property name="tilt" type="float" default="0.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Sign" color="#5fcde4">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="Slush" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Snail" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="SootBat" color="#b5651d">
  <property name="health" type="int" default="6" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="SootWall" color="#5fcde4">
  <property name="speed" type="float" default="7.5" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Sponge" color="#5fcde4">
  <property name="soaked" type="bool" default="false" />
 </objecttype>
 <objecttype name="Stoker" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Valve" color="#5fcde4">
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Walrus" color="#b5651d">
  <property name="health" type="int" default="18" />
  <property name="damage" type="int" default="1" />
  <property name="opens" type="object" default="0" />
  <property name="speed" type="float" default="1.0" />
  <property name="sheet" type="file" default="" />
  <property name="frame" type="int" default="0" />
 </objecttype>
 <objecttype name="Wand" color="#5fcde4">
  <property name="dx" type="float" default="3.0" />
  <property name="dy" type="float" default="0.0" />
  <property name="life" type="float" default="6.0" />
  <property name="opens" type="object" default="0" />
 </objecttype>
 <objecttype name="Waterfall" color="#5fcde4" />
 <objecttype name="Waypoint" color="#5fcde4">
  <property name="order" type="int" default="0" />
  <property name="valve" type="object" default="0" />
  <property name="turned" type="bool" default="true" />
  <property name="icicle" type="object" default="0" />
  <property name="gate" type="object" default="0" />
 </objecttype>
 <objecttype name="Wheel" color="#5fcde4">
  <property name="hold" type="float" default="1.0" />
  <property name="sink" type="float" default="1.5" />
  <property name="opens" type="object" default="0" />
 </objecttype>
</objecttypes>
