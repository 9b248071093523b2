<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village props" tilewidth="336" tileheight="496" tilecount="179" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="152" source="props/cottage.png"/>
 </tile>
 <tile id="1">
  <image width="144" height="200" source="props/ferryman.png"/>
 </tile>
 <tile id="2">
  <image width="128" height="232" source="props/weaver.png"/>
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
  <image width="208" height="264" source="props/guildhall.png"/>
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
  <image width="272" height="280" source="props/wash_house.png"/>
 </tile>
 <tile id="14">
  <image width="128" height="264" source="props/net_loft.png"/>
 </tile>
 <tile id="15">
  <image width="160" height="248" source="props/boatyard.png"/>
 </tile>
 <tile id="16">
  <image width="112" height="248" source="props/eel_house.png"/>
 </tile>
 <tile id="17">
  <image width="144" height="216" source="props/chandler.png"/>
 </tile>
 <tile id="18">
  <image width="128" height="200" source="props/sexton.png"/>
 </tile>
 <tile id="19">
  <image width="144" height="280" source="props/school.png"/>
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
  <image width="82" height="172" source="props/rose_gable.png"/>
 </tile>
 <tile id="29">
  <image width="60" height="197" source="props/blue_gable.png"/>
 </tile>
 <tile id="30">
  <image width="82" height="136" source="props/teal_gable.png"/>
 </tile>
 <tile id="31">
  <image width="32" height="22" source="props/shirt_sign.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="22" source="props/loaf_sign.png"/>
 </tile>
 <tile id="33">
  <image width="32" height="22" source="props/mug_sign.png"/>
 </tile>
 <tile id="34">
  <image width="32" height="22" source="props/fish_sign.png"/>
 </tile>
 <tile id="35">
  <image width="34" height="32" source="props/flower_pots.png"/>
 </tile>
 <tile id="36">
  <image width="62" height="38" source="props/flour_cart.png"/>
 </tile>
 <tile id="37">
  <image width="64" height="52" source="props/bread_stall.png"/>
 </tile>
 <tile id="38">
  <image width="64" height="52" source="props/soap_stall.png"/>
 </tile>
 <tile id="39">
  <image width="64" height="52" source="props/apple_stall.png"/>
 </tile>
 <tile id="40">
  <image width="40" height="38" source="props/rose_vat.png"/>
 </tile>
 <tile id="41">
  <image width="40" height="38" source="props/woad_vat.png"/>
 </tile>
 <tile id="42">
  <image width="40" height="38" source="props/weld_vat.png"/>
 </tile>
 <tile id="43">
  <image width="34" height="30" source="props/wash_tub.png"/>
 </tile>
 <tile id="44">
  <image width="38" height="38" source="props/barrels.png"/>
 </tile>
 <tile id="45">
  <image width="30" height="66" source="props/lamp_post.png"/>
 </tile>
 <tile id="46">
  <image width="15" height="80" source="props/washing_pole.png"/>
 </tile>
 <tile id="47">
  <image width="136" height="140" source="props/apple_tree.png"/>
 </tile>
 <tile id="48">
  <image width="164" height="176" source="props/willow.png"/>
 </tile>
 <tile id="49">
  <image width="68" height="256" source="props/hoist.png"/>
 </tile>
 <tile id="50">
  <image width="68" height="400" source="props/tall_hoist.png"/>
 </tile>
 <tile id="51">
  <image width="96" height="20" source="props/honey_reflection.png"/>
  <animation>
   <frame tileid="51" duration="180"/>
   <frame tileid="2133" duration="180"/>
   <frame tileid="2134" duration="180"/>
   <frame tileid="2135" duration="180"/>
   <frame tileid="2136" duration="180"/>
  </animation>
 </tile>
 <tile id="52">
  <image width="96" height="20" source="props/ochre_reflection.png"/>
  <animation>
   <frame tileid="52" duration="180"/>
   <frame tileid="2165" duration="180"/>
   <frame tileid="2166" duration="180"/>
   <frame tileid="2167" duration="180"/>
   <frame tileid="2168" duration="180"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="96" height="20" source="props/sage_reflection.png"/>
  <animation>
   <frame tileid="53" duration="180"/>
   <frame tileid="2197" duration="180"/>
   <frame tileid="2198" duration="180"/>
   <frame tileid="2199" duration="180"/>
   <frame tileid="2200" duration="180"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="96" height="20" source="props/lilac_reflection.png"/>
  <animation>
   <frame tileid="54" duration="180"/>
   <frame tileid="2229" duration="180"/>
   <frame tileid="2230" duration="180"/>
   <frame tileid="2231" duration="180"/>
   <frame tileid="2232" duration="180"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="96" height="20" source="props/cornflower_reflection.png"/>
  <animation>
   <frame tileid="55" duration="180"/>
   <frame tileid="2261" duration="180"/>
   <frame tileid="2262" duration="180"/>
   <frame tileid="2263" duration="180"/>
   <frame tileid="2264" duration="180"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="48" height="144" source="props/sluice.png"/>
 </tile>
 <tile id="57">
  <image width="26" height="70" source="props/red_poles.png"/>
 </tile>
 <tile id="58">
  <image width="26" height="70" source="props/blue_poles.png"/>
 </tile>
 <tile id="59">
  <image width="256" height="40" source="props/water.png"/>
  <animation>
   <frame tileid="59" duration="150"/>
   <frame tileid="2389" duration="150"/>
   <frame tileid="2390" duration="150"/>
   <frame tileid="2391" duration="150"/>
   <frame tileid="2392" duration="150"/>
   <frame tileid="2393" duration="150"/>
   <frame tileid="2394" duration="150"/>
   <frame tileid="2395" duration="150"/>
   <frame tileid="2396" duration="150"/>
   <frame tileid="2397" duration="150"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="126" height="128" source="props/water_wheel.png"/>
  <animation>
   <frame tileid="60" duration="90"/>
   <frame tileid="2421" duration="90"/>
   <frame tileid="2422" duration="90"/>
   <frame tileid="2423" duration="90"/>
   <frame tileid="2424" duration="90"/>
   <frame tileid="2425" duration="90"/>
   <frame tileid="2426" duration="90"/>
   <frame tileid="2427" duration="90"/>
   <frame tileid="2428" duration="90"/>
   <frame tileid="2429" duration="90"/>
   <frame tileid="2430" duration="90"/>
   <frame tileid="2431" duration="90"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="80" height="50" source="props/skiff.png"/>
 </tile>
 <tile id="62">
  <image width="144" height="50" source="props/barge.png"/>
 </tile>
 <tile id="63">
  <image width="256" height="50" source="props/ship.png"/>
 </tile>
 <tile id="64">
  <image width="128" height="204" source="props/mast.png"/>
 </tile>
 <tile id="65">
  <image width="60" height="26" source="props/rowing_boat.png"/>
 </tile>
 <tile id="66">
  <image width="48" height="40" source="props/piles.png"/>
 </tile>
 <tile id="67">
  <image width="144" height="42" source="props/washing.png"/>
  <animation>
   <frame tileid="67" duration="140"/>
   <frame tileid="2645" duration="140"/>
   <frame tileid="2646" duration="140"/>
   <frame tileid="2647" duration="140"/>
   <frame tileid="2648" duration="140"/>
   <frame tileid="2649" duration="140"/>
  </animation>
 </tile>
 <tile id="68">
  <image width="80" height="42" source="props/smalls.png"/>
  <animation>
   <frame tileid="68" duration="140"/>
   <frame tileid="2677" duration="140"/>
   <frame tileid="2678" duration="140"/>
   <frame tileid="2679" duration="140"/>
   <frame tileid="2680" duration="140"/>
   <frame tileid="2681" duration="140"/>
  </animation>
 </tile>
 <tile id="69">
  <image width="112" height="42" source="props/sunday_best.png"/>
  <animation>
   <frame tileid="69" duration="140"/>
   <frame tileid="2709" duration="140"/>
   <frame tileid="2710" duration="140"/>
   <frame tileid="2711" duration="140"/>
   <frame tileid="2712" duration="140"/>
   <frame tileid="2713" duration="140"/>
  </animation>
 </tile>
 <tile id="70">
  <image width="128" height="42" source="props/dyed_cloth.png"/>
  <animation>
   <frame tileid="70" duration="140"/>
   <frame tileid="2741" duration="140"/>
   <frame tileid="2742" duration="140"/>
   <frame tileid="2743" duration="140"/>
   <frame tileid="2744" duration="140"/>
   <frame tileid="2745" duration="140"/>
  </animation>
 </tile>
 <tile id="71">
  <image width="144" height="42" source="props/bunting.png"/>
  <animation>
   <frame tileid="71" duration="140"/>
   <frame tileid="2773" duration="140"/>
   <frame tileid="2774" duration="140"/>
   <frame tileid="2775" duration="140"/>
   <frame tileid="2776" duration="140"/>
   <frame tileid="2777" duration="140"/>
  </animation>
 </tile>
 <tile id="72">
  <image width="20" height="25" source="props/washerwoman.png"/>
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="2805" duration="260"/>
   <frame tileid="2806" duration="260"/>
   <frame tileid="2807" duration="260"/>
  </animation>
 </tile>
 <tile id="73">
  <image width="20" height="25" source="props/boatman.png"/>
  <animation>
   <frame tileid="73" duration="260"/>
   <frame tileid="2837" duration="260"/>
   <frame tileid="2838" duration="260"/>
   <frame tileid="2839" duration="260"/>
  </animation>
 </tile>
 <tile id="74">
  <image width="20" height="25" source="props/child.png"/>
  <animation>
   <frame tileid="74" duration="260"/>
   <frame tileid="2869" duration="260"/>
   <frame tileid="2870" duration="260"/>
   <frame tileid="2871" duration="260"/>
  </animation>
 </tile>
 <tile id="75">
  <image width="15" height="11" source="props/cat.png"/>
  <animation>
   <frame tileid="75" duration="600"/>
   <frame tileid="2901" duration="600"/>
  </animation>
 </tile>
 <tile id="76">
  <image width="40" height="10" source="props/ducks.png"/>
  <animation>
   <frame tileid="76" duration="220"/>
   <frame tileid="2933" duration="220"/>
   <frame tileid="2934" duration="220"/>
   <frame tileid="2935" duration="220"/>
   <frame tileid="2936" duration="220"/>
   <frame tileid="2937" duration="220"/>
  </animation>
 </tile>
 <tile id="77">
  <image width="84" height="72" source="props/fountain.png"/>
  <animation>
   <frame tileid="77" duration="90"/>
   <frame tileid="2965" duration="90"/>
   <frame tileid="2966" duration="90"/>
   <frame tileid="2967" duration="90"/>
  </animation>
 </tile>
 <tile id="78">
  <image width="32" height="64" source="props/chimney_bubbles.png"/>
  <animation>
   <frame tileid="78" duration="130"/>
   <frame tileid="2997" duration="130"/>
   <frame tileid="2998" duration="130"/>
   <frame tileid="2999" duration="130"/>
   <frame tileid="3000" duration="130"/>
   <frame tileid="3001" duration="130"/>
   <frame tileid="3002" duration="130"/>
   <frame tileid="3003" duration="130"/>
  </animation>
 </tile>
 <tile id="79">
  <image width="51" height="51" source="props/windmill_sails.png"/>
  <animation>
   <frame tileid="79" duration="160"/>
   <frame tileid="3029" duration="160"/>
   <frame tileid="3030" duration="160"/>
   <frame tileid="3031" duration="160"/>
   <frame tileid="3032" duration="160"/>
   <frame tileid="3033" duration="160"/>
   <frame tileid="3034" duration="160"/>
   <frame tileid="3035" duration="160"/>
   <frame tileid="3036" duration="160"/>
   <frame tileid="3037" duration="160"/>
  </animation>
 </tile>
 <tile id="2133">
  <image width="96" height="20" source="props/honey_reflection.1.png"/>
 </tile>
 <tile id="2134">
  <image width="96" height="20" source="props/honey_reflection.2.png"/>
 </tile>
 <tile id="2135">
  <image width="96" height="20" source="props/honey_reflection.3.png"/>
 </tile>
 <tile id="2136">
  <image width="96" height="20" source="props/honey_reflection.4.png"/>
 </tile>
 <tile id="2165">
  <image width="96" height="20" source="props/ochre_reflection.1.png"/>
 </tile>
 <tile id="2166">
  <image width="96" height="20" source="props/ochre_reflection.2.png"/>
 </tile>
 <tile id="2167">
  <image width="96" height="20" source="props/ochre_reflection.3.png"/>
 </tile>
 <tile id="2168">
  <image width="96" height="20" source="props/ochre_reflection.4.png"/>
 </tile>
 <tile id="2197">
  <image width="96" height="20" source="props/sage_reflection.1.png"/>
 </tile>
 <tile id="2198">
  <image width="96" height="20" source="props/sage_reflection.2.png"/>
 </tile>
 <tile id="2199">
  <image width="96" height="20" source="props/sage_reflection.3.png"/>
 </tile>
 <tile id="2200">
  <image width="96" height="20" source="props/sage_reflection.4.png"/>
 </tile>
 <tile id="2229">
  <image width="96" height="20" source="props/lilac_reflection.1.png"/>
 </tile>
 <tile id="2230">
  <image width="96" height="20" source="props/lilac_reflection.2.png"/>
 </tile>
 <tile id="2231">
  <image width="96" height="20" source="props/lilac_reflection.3.png"/>
 </tile>
 <tile id="2232">
  <image width="96" height="20" source="props/lilac_reflection.4.png"/>
 </tile>
 <tile id="2261">
  <image width="96" height="20" source="props/cornflower_reflection.1.png"/>
 </tile>
 <tile id="2262">
  <image width="96" height="20" source="props/cornflower_reflection.2.png"/>
 </tile>
 <tile id="2263">
  <image width="96" height="20" source="props/cornflower_reflection.3.png"/>
 </tile>
 <tile id="2264">
  <image width="96" height="20" source="props/cornflower_reflection.4.png"/>
 </tile>
 <tile id="2389">
  <image width="256" height="40" source="props/water.1.png"/>
 </tile>
 <tile id="2390">
  <image width="256" height="40" source="props/water.2.png"/>
 </tile>
 <tile id="2391">
  <image width="256" height="40" source="props/water.3.png"/>
 </tile>
 <tile id="2392">
  <image width="256" height="40" source="props/water.4.png"/>
 </tile>
 <tile id="2393">
  <image width="256" height="40" source="props/water.5.png"/>
 </tile>
 <tile id="2394">
  <image width="256" height="40" source="props/water.6.png"/>
 </tile>
 <tile id="2395">
  <image width="256" height="40" source="props/water.7.png"/>
 </tile>
 <tile id="2396">
  <image width="256" height="40" source="props/water.8.png"/>
 </tile>
 <tile id="2397">
  <image width="256" height="40" source="props/water.9.png"/>
 </tile>
 <tile id="2421">
  <image width="126" height="128" source="props/water_wheel.1.png"/>
 </tile>
 <tile id="2422">
  <image width="126" height="128" source="props/water_wheel.2.png"/>
 </tile>
 <tile id="2423">
  <image width="126" height="128" source="props/water_wheel.3.png"/>
 </tile>
 <tile id="2424">
  <image width="126" height="128" source="props/water_wheel.4.png"/>
 </tile>
 <tile id="2425">
  <image width="126" height="128" source="props/water_wheel.5.png"/>
 </tile>
 <tile id="2426">
  <image width="126" height="128" source="props/water_wheel.6.png"/>
 </tile>
 <tile id="2427">
  <image width="126" height="128" source="props/water_wheel.7.png"/>
 </tile>
 <tile id="2428">
  <image width="126" height="128" source="props/water_wheel.8.png"/>
 </tile>
 <tile id="2429">
  <image width="126" height="128" source="props/water_wheel.9.png"/>
 </tile>
 <tile id="2430">
  <image width="126" height="128" source="props/water_wheel.10.png"/>
 </tile>
 <tile id="2431">
  <image width="126" height="128" source="props/water_wheel.11.png"/>
 </tile>
 <tile id="2645">
  <image width="144" height="42" source="props/washing.1.png"/>
 </tile>
 <tile id="2646">
  <image width="144" height="42" source="props/washing.2.png"/>
 </tile>
 <tile id="2647">
  <image width="144" height="42" source="props/washing.3.png"/>
 </tile>
 <tile id="2648">
  <image width="144" height="42" source="props/washing.4.png"/>
 </tile>
 <tile id="2649">
  <image width="144" height="42" source="props/washing.5.png"/>
 </tile>
 <tile id="2677">
  <image width="80" height="42" source="props/smalls.1.png"/>
 </tile>
 <tile id="2678">
  <image width="80" height="42" source="props/smalls.2.png"/>
 </tile>
 <tile id="2679">
  <image width="80" height="42" source="props/smalls.3.png"/>
 </tile>
 <tile id="2680">
  <image width="80" height="42" source="props/smalls.4.png"/>
 </tile>
 <tile id="2681">
  <image width="80" height="42" source="props/smalls.5.png"/>
 </tile>
 <tile id="2709">
  <image width="112" height="42" source="props/sunday_best.1.png"/>
 </tile>
 <tile id="2710">
  <image width="112" height="42" source="props/sunday_best.2.png"/>
 </tile>
 <tile id="2711">
  <image width="112" height="42" source="props/sunday_best.3.png"/>
 </tile>
 <tile id="2712">
  <image width="112" height="42" source="props/sunday_best.4.png"/>
 </tile>
 <tile id="2713">
  <image width="112" height="42" source="props/sunday_best.5.png"/>
 </tile>
 <tile id="2741">
  <image width="128" height="42" source="props/dyed_cloth.1.png"/>
 </tile>
 <tile id="2742">
  <image width="128" height="42" source="props/dyed_cloth.2.png"/>
 </tile>
 <tile id="2743">
  <image width="128" height="42" source="props/dyed_cloth.3.png"/>
 </tile>
 <tile id="2744">
  <image width="128" height="42" source="props/dyed_cloth.4.png"/>
 </tile>
 <tile id="2745">
  <image width="128" height="42" source="props/dyed_cloth.5.png"/>
 </tile>
 <tile id="2773">
  <image width="144" height="42" source="props/bunting.1.png"/>
 </tile>
 <tile id="2774">
  <image width="144" height="42" source="props/bunting.2.png"/>
 </tile>
 <tile id="2775">
  <image width="144" height="42" source="props/bunting.3.png"/>
 </tile>
 <tile id="2776">
  <image width="144" height="42" source="props/bunting.4.png"/>
 </tile>
 <tile id="2777">
  <image width="144" height="42" source="props/bunting.5.png"/>
 </tile>
 <tile id="2805">
  <image width="20" height="25" source="props/washerwoman.1.png"/>
 </tile>
 <tile id="2806">
  <image width="20" height="25" source="props/washerwoman.2.png"/>
 </tile>
 <tile id="2807">
  <image width="20" height="25" source="props/washerwoman.3.png"/>
 </tile>
 <tile id="2837">
  <image width="20" height="25" source="props/boatman.1.png"/>
 </tile>
 <tile id="2838">
  <image width="20" height="25" source="props/boatman.2.png"/>
 </tile>
 <tile id="2839">
  <image width="20" height="25" source="props/boatman.3.png"/>
 </tile>
 <tile id="2869">
  <image width="20" height="25" source="props/child.1.png"/>
 </tile>
 <tile id="2870">
  <image width="20" height="25" source="props/child.2.png"/>
 </tile>
 <tile id="2871">
  <image width="20" height="25" source="props/child.3.png"/>
 </tile>
 <tile id="2901">
  <image width="15" height="11" source="props/cat.1.png"/>
 </tile>
 <tile id="2933">
  <image width="40" height="10" source="props/ducks.1.png"/>
 </tile>
 <tile id="2934">
  <image width="40" height="10" source="props/ducks.2.png"/>
 </tile>
 <tile id="2935">
  <image width="40" height="10" source="props/ducks.3.png"/>
 </tile>
 <tile id="2936">
  <image width="40" height="10" source="props/ducks.4.png"/>
 </tile>
 <tile id="2937">
  <image width="40" height="10" source="props/ducks.5.png"/>
 </tile>
 <tile id="2965">
  <image width="84" height="72" source="props/fountain.1.png"/>
 </tile>
 <tile id="2966">
  <image width="84" height="72" source="props/fountain.2.png"/>
 </tile>
 <tile id="2967">
  <image width="84" height="72" source="props/fountain.3.png"/>
 </tile>
 <tile id="2997">
  <image width="32" height="64" source="props/chimney_bubbles.1.png"/>
 </tile>
 <tile id="2998">
  <image width="32" height="64" source="props/chimney_bubbles.2.png"/>
 </tile>
 <tile id="2999">
  <image width="32" height="64" source="props/chimney_bubbles.3.png"/>
 </tile>
 <tile id="3000">
  <image width="32" height="64" source="props/chimney_bubbles.4.png"/>
 </tile>
 <tile id="3001">
  <image width="32" height="64" source="props/chimney_bubbles.5.png"/>
 </tile>
 <tile id="3002">
  <image width="32" height="64" source="props/chimney_bubbles.6.png"/>
 </tile>
 <tile id="3003">
  <image width="32" height="64" source="props/chimney_bubbles.7.png"/>
 </tile>
 <tile id="3029">
  <image width="51" height="51" source="props/windmill_sails.1.png"/>
 </tile>
 <tile id="3030">
  <image width="51" height="51" source="props/windmill_sails.2.png"/>
 </tile>
 <tile id="3031">
  <image width="51" height="51" source="props/windmill_sails.3.png"/>
 </tile>
 <tile id="3032">
  <image width="51" height="51" source="props/windmill_sails.4.png"/>
 </tile>
 <tile id="3033">
  <image width="51" height="51" source="props/windmill_sails.5.png"/>
 </tile>
 <tile id="3034">
  <image width="51" height="51" source="props/windmill_sails.6.png"/>
 </tile>
 <tile id="3035">
  <image width="51" height="51" source="props/windmill_sails.7.png"/>
 </tile>
 <tile id="3036">
  <image width="51" height="51" source="props/windmill_sails.8.png"/>
 </tile>
 <tile id="3037">
  <image width="51" height="51" source="props/windmill_sails.9.png"/>
 </tile>
</tileset>
