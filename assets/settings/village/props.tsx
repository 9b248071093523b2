<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village props" tilewidth="336" tileheight="496" tilecount="140" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="152" source="props/cottage.png"/>
 </tile>
 <tile id="1">
  <image width="144" height="200" source="props/ferryman.png"/>
 </tile>
 <tile id="2">
  <image width="128" height="248" source="props/weaver.png"/>
 </tile>
 <tile id="3">
  <image width="144" height="216" source="props/laundress.png"/>
 </tile>
 <tile id="4">
  <image width="112" height="248" source="props/cooper.png"/>
 </tile>
 <tile id="5">
  <image width="176" height="264" source="props/mill.png"/>
 </tile>
 <tile id="6">
  <image width="160" height="312" source="props/granary.png"/>
 </tile>
 <tile id="7">
  <image width="128" height="200" source="props/toll_house.png"/>
 </tile>
 <tile id="8">
  <image width="144" height="232" source="props/bakery.png"/>
 </tile>
 <tile id="9">
  <image width="208" height="280" source="props/guildhall.png"/>
 </tile>
 <tile id="10">
  <image width="112" height="248" source="props/apothecary.png"/>
 </tile>
 <tile id="11">
  <image width="160" height="264" source="props/inn.png"/>
 </tile>
 <tile id="12">
  <image width="128" height="216" source="props/soapery.png"/>
 </tile>
 <tile id="13">
  <image width="272" height="296" source="props/wash_house.png"/>
 </tile>
 <tile id="14">
  <image width="128" height="264" source="props/net_loft.png"/>
 </tile>
 <tile id="15">
  <image width="160" height="248" source="props/boatyard.png"/>
 </tile>
 <tile id="16">
  <image width="112" height="280" source="props/eel_house.png"/>
 </tile>
 <tile id="17">
  <image width="144" height="216" source="props/chandler.png"/>
 </tile>
 <tile id="18">
  <image width="128" height="200" source="props/sexton.png"/>
 </tile>
 <tile id="19">
  <image width="144" height="296" source="props/school.png"/>
 </tile>
 <tile id="20">
  <image width="160" height="312" source="props/dyer.png"/>
 </tile>
 <tile id="21">
  <image width="128" height="264" source="props/tailor.png"/>
 </tile>
 <tile id="22">
  <image width="128" height="216" source="props/fuller.png"/>
 </tile>
 <tile id="23">
  <image width="144" height="496" source="props/bell_tower.png"/>
 </tile>
 <tile id="24">
  <image width="320" height="236" source="props/bath_house.png"/>
 </tile>
 <tile id="25">
  <image width="336" height="124" source="props/bridge.png"/>
 </tile>
 <tile id="26">
  <image width="56" height="164" source="props/chimney_stack.png"/>
 </tile>
 <tile id="27">
  <image width="56" height="296" source="props/dovecote.png"/>
 </tile>
 <tile id="28">
  <image width="64" height="52" source="props/bread_stall.png"/>
 </tile>
 <tile id="29">
  <image width="64" height="52" source="props/soap_stall.png"/>
 </tile>
 <tile id="30">
  <image width="64" height="52" source="props/apple_stall.png"/>
 </tile>
 <tile id="31">
  <image width="40" height="38" source="props/rose_vat.png"/>
 </tile>
 <tile id="32">
  <image width="40" height="38" source="props/woad_vat.png"/>
 </tile>
 <tile id="33">
  <image width="40" height="38" source="props/weld_vat.png"/>
 </tile>
 <tile id="34">
  <image width="34" height="30" source="props/wash_tub.png"/>
 </tile>
 <tile id="35">
  <image width="38" height="38" source="props/barrels.png"/>
 </tile>
 <tile id="36">
  <image width="30" height="66" source="props/lamp_post.png"/>
 </tile>
 <tile id="37">
  <image width="15" height="80" source="props/washing_pole.png"/>
 </tile>
 <tile id="38">
  <image width="136" height="140" source="props/apple_tree.png"/>
 </tile>
 <tile id="39">
  <image width="164" height="176" source="props/willow.png"/>
 </tile>
 <tile id="40">
  <image width="68" height="256" source="props/hoist.png"/>
 </tile>
 <tile id="41">
  <image width="68" height="400" source="props/tall_hoist.png"/>
 </tile>
 <tile id="42">
  <image width="256" height="40" source="props/water.png"/>
  <animation>
   <frame tileid="42" duration="150"/>
   <frame tileid="1845" duration="150"/>
   <frame tileid="1846" duration="150"/>
   <frame tileid="1847" duration="150"/>
   <frame tileid="1848" duration="150"/>
   <frame tileid="1849" duration="150"/>
   <frame tileid="1850" duration="150"/>
   <frame tileid="1851" duration="150"/>
   <frame tileid="1852" duration="150"/>
   <frame tileid="1853" duration="150"/>
  </animation>
 </tile>
 <tile id="43">
  <image width="126" height="128" source="props/water_wheel.png"/>
  <animation>
   <frame tileid="43" duration="90"/>
   <frame tileid="1877" duration="90"/>
   <frame tileid="1878" duration="90"/>
   <frame tileid="1879" duration="90"/>
   <frame tileid="1880" duration="90"/>
   <frame tileid="1881" duration="90"/>
   <frame tileid="1882" duration="90"/>
   <frame tileid="1883" duration="90"/>
   <frame tileid="1884" duration="90"/>
   <frame tileid="1885" duration="90"/>
   <frame tileid="1886" duration="90"/>
   <frame tileid="1887" duration="90"/>
  </animation>
 </tile>
 <tile id="44">
  <image width="80" height="50" source="props/skiff.png"/>
 </tile>
 <tile id="45">
  <image width="144" height="50" source="props/barge.png"/>
 </tile>
 <tile id="46">
  <image width="256" height="50" source="props/ship.png"/>
 </tile>
 <tile id="47">
  <image width="128" height="204" source="props/mast.png"/>
 </tile>
 <tile id="48">
  <image width="60" height="26" source="props/rowing_boat.png"/>
 </tile>
 <tile id="49">
  <image width="48" height="40" source="props/piles.png"/>
 </tile>
 <tile id="50">
  <image width="144" height="42" source="props/washing.png"/>
  <animation>
   <frame tileid="50" duration="140"/>
   <frame tileid="2101" duration="140"/>
   <frame tileid="2102" duration="140"/>
   <frame tileid="2103" duration="140"/>
   <frame tileid="2104" duration="140"/>
   <frame tileid="2105" duration="140"/>
  </animation>
 </tile>
 <tile id="51">
  <image width="80" height="42" source="props/smalls.png"/>
  <animation>
   <frame tileid="51" duration="140"/>
   <frame tileid="2133" duration="140"/>
   <frame tileid="2134" duration="140"/>
   <frame tileid="2135" duration="140"/>
   <frame tileid="2136" duration="140"/>
   <frame tileid="2137" duration="140"/>
  </animation>
 </tile>
 <tile id="52">
  <image width="112" height="42" source="props/sunday_best.png"/>
  <animation>
   <frame tileid="52" duration="140"/>
   <frame tileid="2165" duration="140"/>
   <frame tileid="2166" duration="140"/>
   <frame tileid="2167" duration="140"/>
   <frame tileid="2168" duration="140"/>
   <frame tileid="2169" duration="140"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="128" height="42" source="props/dyed_cloth.png"/>
  <animation>
   <frame tileid="53" duration="140"/>
   <frame tileid="2197" duration="140"/>
   <frame tileid="2198" duration="140"/>
   <frame tileid="2199" duration="140"/>
   <frame tileid="2200" duration="140"/>
   <frame tileid="2201" duration="140"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="144" height="42" source="props/bunting.png"/>
  <animation>
   <frame tileid="54" duration="140"/>
   <frame tileid="2229" duration="140"/>
   <frame tileid="2230" duration="140"/>
   <frame tileid="2231" duration="140"/>
   <frame tileid="2232" duration="140"/>
   <frame tileid="2233" duration="140"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="20" height="25" source="props/washerwoman.png"/>
  <animation>
   <frame tileid="55" duration="260"/>
   <frame tileid="2261" duration="260"/>
   <frame tileid="2262" duration="260"/>
   <frame tileid="2263" duration="260"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="20" height="25" source="props/boatman.png"/>
  <animation>
   <frame tileid="56" duration="260"/>
   <frame tileid="2293" duration="260"/>
   <frame tileid="2294" duration="260"/>
   <frame tileid="2295" duration="260"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="20" height="25" source="props/child.png"/>
  <animation>
   <frame tileid="57" duration="260"/>
   <frame tileid="2325" duration="260"/>
   <frame tileid="2326" duration="260"/>
   <frame tileid="2327" duration="260"/>
  </animation>
 </tile>
 <tile id="58">
  <image width="40" height="10" source="props/ducks.png"/>
  <animation>
   <frame tileid="58" duration="220"/>
   <frame tileid="2357" duration="220"/>
   <frame tileid="2358" duration="220"/>
   <frame tileid="2359" duration="220"/>
   <frame tileid="2360" duration="220"/>
   <frame tileid="2361" duration="220"/>
  </animation>
 </tile>
 <tile id="59">
  <image width="84" height="72" source="props/fountain.png"/>
  <animation>
   <frame tileid="59" duration="90"/>
   <frame tileid="2389" duration="90"/>
   <frame tileid="2390" duration="90"/>
   <frame tileid="2391" duration="90"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="32" height="64" source="props/chimney_bubbles.png"/>
  <animation>
   <frame tileid="60" duration="130"/>
   <frame tileid="2421" duration="130"/>
   <frame tileid="2422" duration="130"/>
   <frame tileid="2423" duration="130"/>
   <frame tileid="2424" duration="130"/>
   <frame tileid="2425" duration="130"/>
   <frame tileid="2426" duration="130"/>
   <frame tileid="2427" duration="130"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="51" height="51" source="props/windmill_sails.png"/>
  <animation>
   <frame tileid="61" duration="160"/>
   <frame tileid="2453" duration="160"/>
   <frame tileid="2454" duration="160"/>
   <frame tileid="2455" duration="160"/>
   <frame tileid="2456" duration="160"/>
   <frame tileid="2457" duration="160"/>
   <frame tileid="2458" duration="160"/>
   <frame tileid="2459" duration="160"/>
   <frame tileid="2460" duration="160"/>
   <frame tileid="2461" duration="160"/>
  </animation>
 </tile>
 <tile id="1845">
  <image width="256" height="40" source="props/water.1.png"/>
 </tile>
 <tile id="1846">
  <image width="256" height="40" source="props/water.2.png"/>
 </tile>
 <tile id="1847">
  <image width="256" height="40" source="props/water.3.png"/>
 </tile>
 <tile id="1848">
  <image width="256" height="40" source="props/water.4.png"/>
 </tile>
 <tile id="1849">
  <image width="256" height="40" source="props/water.5.png"/>
 </tile>
 <tile id="1850">
  <image width="256" height="40" source="props/water.6.png"/>
 </tile>
 <tile id="1851">
  <image width="256" height="40" source="props/water.7.png"/>
 </tile>
 <tile id="1852">
  <image width="256" height="40" source="props/water.8.png"/>
 </tile>
 <tile id="1853">
  <image width="256" height="40" source="props/water.9.png"/>
 </tile>
 <tile id="1877">
  <image width="126" height="128" source="props/water_wheel.1.png"/>
 </tile>
 <tile id="1878">
  <image width="126" height="128" source="props/water_wheel.2.png"/>
 </tile>
 <tile id="1879">
  <image width="126" height="128" source="props/water_wheel.3.png"/>
 </tile>
 <tile id="1880">
  <image width="126" height="128" source="props/water_wheel.4.png"/>
 </tile>
 <tile id="1881">
  <image width="126" height="128" source="props/water_wheel.5.png"/>
 </tile>
 <tile id="1882">
  <image width="126" height="128" source="props/water_wheel.6.png"/>
 </tile>
 <tile id="1883">
  <image width="126" height="128" source="props/water_wheel.7.png"/>
 </tile>
 <tile id="1884">
  <image width="126" height="128" source="props/water_wheel.8.png"/>
 </tile>
 <tile id="1885">
  <image width="126" height="128" source="props/water_wheel.9.png"/>
 </tile>
 <tile id="1886">
  <image width="126" height="128" source="props/water_wheel.10.png"/>
 </tile>
 <tile id="1887">
  <image width="126" height="128" source="props/water_wheel.11.png"/>
 </tile>
 <tile id="2101">
  <image width="144" height="42" source="props/washing.1.png"/>
 </tile>
 <tile id="2102">
  <image width="144" height="42" source="props/washing.2.png"/>
 </tile>
 <tile id="2103">
  <image width="144" height="42" source="props/washing.3.png"/>
 </tile>
 <tile id="2104">
  <image width="144" height="42" source="props/washing.4.png"/>
 </tile>
 <tile id="2105">
  <image width="144" height="42" source="props/washing.5.png"/>
 </tile>
 <tile id="2133">
  <image width="80" height="42" source="props/smalls.1.png"/>
 </tile>
 <tile id="2134">
  <image width="80" height="42" source="props/smalls.2.png"/>
 </tile>
 <tile id="2135">
  <image width="80" height="42" source="props/smalls.3.png"/>
 </tile>
 <tile id="2136">
  <image width="80" height="42" source="props/smalls.4.png"/>
 </tile>
 <tile id="2137">
  <image width="80" height="42" source="props/smalls.5.png"/>
 </tile>
 <tile id="2165">
  <image width="112" height="42" source="props/sunday_best.1.png"/>
 </tile>
 <tile id="2166">
  <image width="112" height="42" source="props/sunday_best.2.png"/>
 </tile>
 <tile id="2167">
  <image width="112" height="42" source="props/sunday_best.3.png"/>
 </tile>
 <tile id="2168">
  <image width="112" height="42" source="props/sunday_best.4.png"/>
 </tile>
 <tile id="2169">
  <image width="112" height="42" source="props/sunday_best.5.png"/>
 </tile>
 <tile id="2197">
  <image width="128" height="42" source="props/dyed_cloth.1.png"/>
 </tile>
 <tile id="2198">
  <image width="128" height="42" source="props/dyed_cloth.2.png"/>
 </tile>
 <tile id="2199">
  <image width="128" height="42" source="props/dyed_cloth.3.png"/>
 </tile>
 <tile id="2200">
  <image width="128" height="42" source="props/dyed_cloth.4.png"/>
 </tile>
 <tile id="2201">
  <image width="128" height="42" source="props/dyed_cloth.5.png"/>
 </tile>
 <tile id="2229">
  <image width="144" height="42" source="props/bunting.1.png"/>
 </tile>
 <tile id="2230">
  <image width="144" height="42" source="props/bunting.2.png"/>
 </tile>
 <tile id="2231">
  <image width="144" height="42" source="props/bunting.3.png"/>
 </tile>
 <tile id="2232">
  <image width="144" height="42" source="props/bunting.4.png"/>
 </tile>
 <tile id="2233">
  <image width="144" height="42" source="props/bunting.5.png"/>
 </tile>
 <tile id="2261">
  <image width="20" height="25" source="props/washerwoman.1.png"/>
 </tile>
 <tile id="2262">
  <image width="20" height="25" source="props/washerwoman.2.png"/>
 </tile>
 <tile id="2263">
  <image width="20" height="25" source="props/washerwoman.3.png"/>
 </tile>
 <tile id="2293">
  <image width="20" height="25" source="props/boatman.1.png"/>
 </tile>
 <tile id="2294">
  <image width="20" height="25" source="props/boatman.2.png"/>
 </tile>
 <tile id="2295">
  <image width="20" height="25" source="props/boatman.3.png"/>
 </tile>
 <tile id="2325">
  <image width="20" height="25" source="props/child.1.png"/>
 </tile>
 <tile id="2326">
  <image width="20" height="25" source="props/child.2.png"/>
 </tile>
 <tile id="2327">
  <image width="20" height="25" source="props/child.3.png"/>
 </tile>
 <tile id="2357">
  <image width="40" height="10" source="props/ducks.1.png"/>
 </tile>
 <tile id="2358">
  <image width="40" height="10" source="props/ducks.2.png"/>
 </tile>
 <tile id="2359">
  <image width="40" height="10" source="props/ducks.3.png"/>
 </tile>
 <tile id="2360">
  <image width="40" height="10" source="props/ducks.4.png"/>
 </tile>
 <tile id="2361">
  <image width="40" height="10" source="props/ducks.5.png"/>
 </tile>
 <tile id="2389">
  <image width="84" height="72" source="props/fountain.1.png"/>
 </tile>
 <tile id="2390">
  <image width="84" height="72" source="props/fountain.2.png"/>
 </tile>
 <tile id="2391">
  <image width="84" height="72" source="props/fountain.3.png"/>
 </tile>
 <tile id="2421">
  <image width="32" height="64" source="props/chimney_bubbles.1.png"/>
 </tile>
 <tile id="2422">
  <image width="32" height="64" source="props/chimney_bubbles.2.png"/>
 </tile>
 <tile id="2423">
  <image width="32" height="64" source="props/chimney_bubbles.3.png"/>
 </tile>
 <tile id="2424">
  <image width="32" height="64" source="props/chimney_bubbles.4.png"/>
 </tile>
 <tile id="2425">
  <image width="32" height="64" source="props/chimney_bubbles.5.png"/>
 </tile>
 <tile id="2426">
  <image width="32" height="64" source="props/chimney_bubbles.6.png"/>
 </tile>
 <tile id="2427">
  <image width="32" height="64" source="props/chimney_bubbles.7.png"/>
 </tile>
 <tile id="2453">
  <image width="51" height="51" source="props/windmill_sails.1.png"/>
 </tile>
 <tile id="2454">
  <image width="51" height="51" source="props/windmill_sails.2.png"/>
 </tile>
 <tile id="2455">
  <image width="51" height="51" source="props/windmill_sails.3.png"/>
 </tile>
 <tile id="2456">
  <image width="51" height="51" source="props/windmill_sails.4.png"/>
 </tile>
 <tile id="2457">
  <image width="51" height="51" source="props/windmill_sails.5.png"/>
 </tile>
 <tile id="2458">
  <image width="51" height="51" source="props/windmill_sails.6.png"/>
 </tile>
 <tile id="2459">
  <image width="51" height="51" source="props/windmill_sails.7.png"/>
 </tile>
 <tile id="2460">
  <image width="51" height="51" source="props/windmill_sails.8.png"/>
 </tile>
 <tile id="2461">
  <image width="51" height="51" source="props/windmill_sails.9.png"/>
 </tile>
</tileset>
