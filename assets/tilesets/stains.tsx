<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stains" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <image source="stains.png" width="256" height="416"/>
 <tile id="0" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="1" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="2" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="6" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="7" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="8" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="9" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="10" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="11" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="12" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="13" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="14" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="15" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="16" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="17" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="18" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="19" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="20" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="21" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="22" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="23" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="24" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="25" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="26" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="27" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="28" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="29" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="30" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="31" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="33" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="34" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="35" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="36" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="37" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="38" type="Stain">
  <properties>
   <property name="patches" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="39" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="40" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="41" type="Stain">
  <properties>
   <property name="patches" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="42" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="43" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="44" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="45" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="46" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="47" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="49" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="50" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="51" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="52" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="53" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="54" type="Stain">
  <properties>
   <property name="patches" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="55" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="56" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="57" type="Stain">
  <properties>
   <property name="patches" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="58" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="59" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="60" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="61" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="62" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="63" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="65" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="66" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="67" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="68" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="69" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="70" type="Stain">
  <properties>
   <property name="patches" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="71" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="72" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="73" type="Stain">
  <properties>
   <property name="patches" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="74" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="75" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="76" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="77" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="78" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="79" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="80" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="81" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="82" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="83" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="84" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="85" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="86" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="87" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="88" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="89" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="90" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="91" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="92" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="93" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="94" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="95" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="96" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="97" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="98" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="99" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="100" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="101" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="102" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="103" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="104" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="105" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="106" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="107" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="108" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="109" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="110" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="111" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="112" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="113" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="114" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="115" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="116" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="117" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="118" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="119" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="120" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="121" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="122" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="123" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="124" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="125" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="126" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="127" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="128" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="129" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="130" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="131" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="132" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="133" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="134" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="135" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="136" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="137" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="138" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="139" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="140" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="141" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="144" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="145" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="146" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="147" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="148" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="149" type="Stain">
  <properties>
   <property name="patches" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="150" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="151" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="152" type="Stain">
  <properties>
   <property name="patches" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="153" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="154" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="155" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="156" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="157" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="158" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="159" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="160" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="161" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="162" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="163" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="164" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="165" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="166" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="167" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="168" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="169" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="170" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="171" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="172" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="173" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="174" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="175" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="176" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="177" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="178" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="179" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="180" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="181" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="182" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="183" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="184" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="185" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="186" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="187" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="188" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="189" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="190" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="191" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="192" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="193" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="194" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="195" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="196" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="197" type="Stain">
  <properties>
   <property name="patches" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="198" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="199" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="200" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="201" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="202" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="203" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="204" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="205" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="206" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="207" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="213" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="214" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="215" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="216" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="217" type="Stain">
  <properties>
   <property name="patches" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="218" type="Stain">
  <properties>
   <property name="patches" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="219" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="220" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="221" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="222" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="223" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="224" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="225" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="226" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="227" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="228" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="229" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="230" type="Stain">
  <properties>
   <property name="patches" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="231" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="232" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="233" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="234" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="235" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="240" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="241" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="242" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="243" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="244" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="245" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="246" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="247" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="248" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="249" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="250" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="251" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="256" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="257" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="258" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="259" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="260" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="261" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="262" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="263" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="264" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="265" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="266" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="267" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="272" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="273" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="274" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="275" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="276" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="277" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="278" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="279" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="280" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="281" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="282" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="283" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="288" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="289" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="290" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="291" type="Stain">
  <properties>
   <property name="patches" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="292" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="293" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="294" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="295" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="296" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="297" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="298" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="299" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="311" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="312" type="Stain">
  <properties>
   <property name="patches" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="313" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="314" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="315" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="320" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="321" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="322" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="323" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="324" type="Stain">
  <properties>
   <property name="patches" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="325" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="336" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="337" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="338" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="339" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="340" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="341" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="352" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="353" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="354" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="355" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="356" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="357" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="368" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="369" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="370" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="371" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="372" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="373" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="384" type="Stain">
  <properties>
   <property name="patches" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="385" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="386" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="387" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="388" type="Stain">
  <properties>
   <property name="patches" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="389" type="Stain">
  <properties>
   <property name="patches" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="400" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="401" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="402" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="403" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="404" type="Stain">
  <properties>
   <property name="patches" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="405" type="Stain">
  <properties>
   <property name="patches" type="int" value="0"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Floor stain" type="edge" tile="0">
   <wangcolor name="Floor stain" color="#d5528e" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Ceiling stain" type="edge" tile="8">
   <wangcolor name="Ceiling stain" color="#d5528e" tile="-1" probability="1"/>
   <wangtile tileid="9" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Left wall stain" type="edge" tile="16">
   <wangcolor name="Left wall stain" color="#d5528e" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Right wall stain" type="edge" tile="24">
   <wangcolor name="Right wall stain" color="#d5528e" tile="-1" probability="1"/>
   <wangtile tileid="25" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="28" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Blob" type="corner" tile="47">
   <wangcolor name="Blob" color="#d5528e" tile="-1" probability="1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
