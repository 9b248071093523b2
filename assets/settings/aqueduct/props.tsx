<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="aqueduct props" tilewidth="320" tileheight="288" tilecount="152" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="72" source="props/small_arch_whole.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="72" source="props/small_arch_cracked.png"/>
 </tile>
 <tile id="2">
  <image width="48" height="72" source="props/small_arch_overgrown.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="100" source="props/middle_arch_whole.png"/>
 </tile>
 <tile id="4">
  <image width="96" height="100" source="props/middle_arch_cracked.png"/>
 </tile>
 <tile id="5">
  <image width="96" height="100" source="props/middle_arch_overgrown.png"/>
 </tile>
 <tile id="6">
  <image width="96" height="100" source="props/middle_arch_pierced.png"/>
 </tile>
 <tile id="7">
  <image width="96" height="100" source="props/middle_arch_holed.png"/>
 </tile>
 <tile id="8">
  <image width="96" height="100" source="props/middle_arch_left.png"/>
 </tile>
 <tile id="9">
  <image width="96" height="100" source="props/middle_arch_right.png"/>
 </tile>
 <tile id="10">
  <image width="192" height="140" source="props/great_arch_whole.png"/>
 </tile>
 <tile id="11">
  <image width="192" height="140" source="props/great_arch_cracked.png"/>
 </tile>
 <tile id="12">
  <image width="192" height="140" source="props/great_arch_overgrown.png"/>
 </tile>
 <tile id="13">
  <image width="192" height="140" source="props/great_arch_pierced.png"/>
 </tile>
 <tile id="14">
  <image width="192" height="140" source="props/great_arch_holed.png"/>
 </tile>
 <tile id="15">
  <image width="192" height="140" source="props/great_arch_left.png"/>
 </tile>
 <tile id="16">
  <image width="192" height="140" source="props/great_arch_right.png"/>
 </tile>
 <tile id="17">
  <image width="192" height="140" source="props/great_arch_lodged.png"/>
 </tile>
 <tile id="18">
  <image width="192" height="140" source="props/great_arch_crested.png"/>
 </tile>
 <tile id="19">
  <image width="320" height="156" source="props/vast_arch_overgrown.png"/>
 </tile>
 <tile id="20">
  <image width="320" height="156" source="props/vast_arch_pierced.png"/>
 </tile>
 <tile id="21">
  <image width="320" height="156" source="props/vast_arch_holed.png"/>
 </tile>
 <tile id="22">
  <image width="320" height="156" source="props/vast_arch_lodged.png"/>
 </tile>
 <tile id="23">
  <image width="320" height="156" source="props/vast_arch_crested.png"/>
 </tile>
 <tile id="24">
  <image width="30" height="7" source="props/impost_16.png"/>
 </tile>
 <tile id="25">
  <image width="24" height="64" source="props/pier_16x64_0.png"/>
 </tile>
 <tile id="26">
  <image width="24" height="64" source="props/pier_16x64_1.png"/>
 </tile>
 <tile id="27">
  <image width="24" height="64" source="props/pier_16x64_2.png"/>
 </tile>
 <tile id="28">
  <image width="24" height="64" source="props/pier_16x64_3.png"/>
 </tile>
 <tile id="29">
  <image width="24" height="16" source="props/pier_16x16_0.png"/>
 </tile>
 <tile id="30">
  <image width="42" height="11" source="props/impost_24.png"/>
 </tile>
 <tile id="31">
  <image width="36" height="64" source="props/pier_24x64_0.png"/>
 </tile>
 <tile id="32">
  <image width="36" height="64" source="props/pier_24x64_1.png"/>
 </tile>
 <tile id="33">
  <image width="36" height="64" source="props/pier_24x64_2.png"/>
 </tile>
 <tile id="34">
  <image width="36" height="64" source="props/pier_24x64_3.png"/>
 </tile>
 <tile id="35">
  <image width="36" height="16" source="props/pier_24x16_0.png"/>
 </tile>
 <tile id="36">
  <image width="64" height="11" source="props/impost_40.png"/>
 </tile>
 <tile id="37">
  <image width="58" height="64" source="props/pier_40x64_0.png"/>
 </tile>
 <tile id="38">
  <image width="58" height="64" source="props/pier_40x64_1.png"/>
 </tile>
 <tile id="39">
  <image width="58" height="64" source="props/pier_40x64_2.png"/>
 </tile>
 <tile id="40">
  <image width="58" height="64" source="props/pier_40x64_3.png"/>
 </tile>
 <tile id="41">
  <image width="58" height="16" source="props/pier_40x16_0.png"/>
 </tile>
 <tile id="42">
  <image width="36" height="64" source="props/pier_24_lit.png"/>
 </tile>
 <tile id="43">
  <image width="58" height="64" source="props/pier_40_lit.png"/>
 </tile>
 <tile id="44">
  <image width="96" height="128" source="props/recess.png"/>
 </tile>
 <tile id="45">
  <image width="96" height="128" source="props/grating.png"/>
 </tile>
 <tile id="46">
  <image width="264" height="208" source="props/gatehouse.png"/>
 </tile>
 <tile id="47">
  <image width="76" height="184" source="props/turret.png"/>
 </tile>
 <tile id="48">
  <image width="50" height="96" source="props/water_bearer.png"/>
 </tile>
 <tile id="49">
  <image width="50" height="104" source="props/sentinel.png"/>
 </tile>
 <tile id="50">
  <image width="230" height="250" source="props/colossus.png"/>
 </tile>
 <tile id="51">
  <image width="64" height="26" source="props/balustrade.png"/>
 </tile>
 <tile id="52">
  <image width="64" height="26" source="props/balustrade_broken.png"/>
 </tile>
 <tile id="53">
  <image width="36" height="36" source="props/tablet_1.png"/>
 </tile>
 <tile id="54">
  <image width="36" height="36" source="props/tablet_2.png"/>
 </tile>
 <tile id="55">
  <image width="36" height="36" source="props/tablet_3.png"/>
 </tile>
 <tile id="56">
  <image width="36" height="36" source="props/tablet_4.png"/>
 </tile>
 <tile id="57">
  <image width="36" height="36" source="props/tablet_5.png"/>
 </tile>
 <tile id="58">
  <image width="60" height="26" source="props/rubble.png"/>
 </tile>
 <tile id="59">
  <image width="14" height="48" source="props/pipe_upright_48.png"/>
 </tile>
 <tile id="60">
  <image width="48" height="14" source="props/pipe_level_48.png"/>
 </tile>
 <tile id="61">
  <image width="14" height="16" source="props/pipe_upright_16.png"/>
 </tile>
 <tile id="62">
  <image width="16" height="14" source="props/pipe_level_16.png"/>
 </tile>
 <tile id="63">
  <image width="25" height="64" source="props/stream_64.png"/>
  <animation>
   <frame tileid="63" duration="70"/>
   <frame tileid="2517" duration="70"/>
   <frame tileid="2518" duration="70"/>
   <frame tileid="2519" duration="70"/>
   <frame tileid="2520" duration="70"/>
   <frame tileid="2521" duration="70"/>
  </animation>
 </tile>
 <tile id="64">
  <image width="25" height="96" source="props/stream_96.png"/>
  <animation>
   <frame tileid="64" duration="70"/>
   <frame tileid="2549" duration="70"/>
   <frame tileid="2550" duration="70"/>
   <frame tileid="2551" duration="70"/>
   <frame tileid="2552" duration="70"/>
   <frame tileid="2553" duration="70"/>
  </animation>
 </tile>
 <tile id="65">
  <image width="18" height="18" source="props/joint.png"/>
 </tile>
 <tile id="66">
  <image width="19" height="19" source="props/valve.png"/>
 </tile>
 <tile id="67">
  <image width="76" height="104" source="props/boiler.png"/>
 </tile>
 <tile id="68">
  <image width="33" height="33" source="props/spout.png"/>
 </tile>
 <tile id="69">
  <image width="48" height="288" source="props/cascade.png"/>
  <animation>
   <frame tileid="69" duration="80"/>
   <frame tileid="2709" duration="80"/>
   <frame tileid="2710" duration="80"/>
   <frame tileid="2711" duration="80"/>
   <frame tileid="2712" duration="80"/>
   <frame tileid="2713" duration="80"/>
  </animation>
 </tile>
 <tile id="70">
  <image width="56" height="42" source="props/gears.png"/>
 </tile>
 <tile id="71">
  <image width="84" height="132" source="props/sluice.png"/>
 </tile>
 <tile id="72">
  <image width="117" height="117" source="props/wheel.png"/>
  <animation>
   <frame tileid="72" duration="110"/>
   <frame tileid="2805" duration="110"/>
   <frame tileid="2806" duration="110"/>
   <frame tileid="2807" duration="110"/>
   <frame tileid="2808" duration="110"/>
   <frame tileid="2809" duration="110"/>
   <frame tileid="2810" duration="110"/>
   <frame tileid="2811" duration="110"/>
  </animation>
 </tile>
 <tile id="73">
  <image width="64" height="48" source="props/scaffold.png"/>
 </tile>
 <tile id="74">
  <image width="320" height="142" source="props/centring.png"/>
 </tile>
 <tile id="75">
  <image width="64" height="20" source="props/girder.png"/>
 </tile>
 <tile id="76">
  <image width="176" height="156" source="props/crane.png"/>
 </tile>
 <tile id="77">
  <image width="46" height="42" source="props/barrels.png"/>
 </tile>
 <tile id="78">
  <image width="156" height="52" source="props/washing.png"/>
 </tile>
 <tile id="79">
  <image width="49" height="47" source="props/lantern.png"/>
  <animation>
   <frame tileid="79" duration="130"/>
   <frame tileid="3029" duration="130"/>
   <frame tileid="3030" duration="130"/>
   <frame tileid="3031" duration="130"/>
   <frame tileid="3032" duration="130"/>
   <frame tileid="3033" duration="130"/>
   <frame tileid="3034" duration="130"/>
   <frame tileid="3035" duration="130"/>
  </animation>
 </tile>
 <tile id="80">
  <image width="35" height="66" source="props/lamp_post.png"/>
 </tile>
 <tile id="81">
  <image width="3" height="16" source="props/chain.png"/>
 </tile>
 <tile id="82">
  <image width="3" height="64" source="props/long_chain.png"/>
 </tile>
 <tile id="83">
  <image width="11" height="18" source="props/torch.png"/>
  <animation>
   <frame tileid="83" duration="90"/>
   <frame tileid="3157" duration="90"/>
   <frame tileid="3158" duration="90"/>
   <frame tileid="3159" duration="90"/>
   <frame tileid="3160" duration="90"/>
   <frame tileid="3161" duration="90"/>
  </animation>
 </tile>
 <tile id="84">
  <image width="64" height="44" source="props/fireflies.png"/>
  <animation>
   <frame tileid="84" duration="170"/>
   <frame tileid="3189" duration="170"/>
   <frame tileid="3190" duration="170"/>
   <frame tileid="3191" duration="170"/>
   <frame tileid="3192" duration="170"/>
   <frame tileid="3193" duration="170"/>
   <frame tileid="3194" duration="170"/>
   <frame tileid="3195" duration="170"/>
   <frame tileid="3196" duration="170"/>
   <frame tileid="3197" duration="170"/>
   <frame tileid="3198" duration="170"/>
   <frame tileid="3199" duration="170"/>
  </animation>
 </tile>
 <tile id="85">
  <image width="26" height="53" source="props/banner.png"/>
  <animation>
   <frame tileid="85" duration="190"/>
   <frame tileid="3221" duration="190"/>
   <frame tileid="3222" duration="190"/>
   <frame tileid="3223" duration="190"/>
   <frame tileid="3224" duration="190"/>
   <frame tileid="3225" duration="190"/>
  </animation>
 </tile>
 <tile id="86">
  <image width="200" height="164" source="props/willow.png"/>
 </tile>
 <tile id="87">
  <image width="33" height="58" source="props/basket.png"/>
 </tile>
 <tile id="88">
  <image width="11" height="12" source="props/bird.png"/>
  <animation>
   <frame tileid="88" duration="420"/>
   <frame tileid="3317" duration="420"/>
   <frame tileid="3318" duration="420"/>
   <frame tileid="3319" duration="420"/>
   <frame tileid="3320" duration="420"/>
   <frame tileid="3321" duration="420"/>
  </animation>
 </tile>
 <tile id="89">
  <image width="64" height="46" source="props/rushes.png"/>
 </tile>
 <tile id="90">
  <image width="129" height="40" source="props/wisp_0.png"/>
 </tile>
 <tile id="91">
  <image width="122" height="40" source="props/wisp_1.png"/>
 </tile>
 <tile id="92">
  <image width="173" height="40" source="props/wisp_2.png"/>
 </tile>
 <tile id="93">
  <image width="56" height="30" source="props/bush_0.png"/>
 </tile>
 <tile id="94">
  <image width="56" height="30" source="props/bush_1.png"/>
 </tile>
 <tile id="95">
  <image width="40" height="84" source="props/creeper_0.png"/>
 </tile>
 <tile id="96">
  <image width="40" height="84" source="props/creeper_1.png"/>
 </tile>
 <tile id="2517">
  <image width="25" height="64" source="props/stream_64.1.png"/>
 </tile>
 <tile id="2518">
  <image width="25" height="64" source="props/stream_64.2.png"/>
 </tile>
 <tile id="2519">
  <image width="25" height="64" source="props/stream_64.3.png"/>
 </tile>
 <tile id="2520">
  <image width="25" height="64" source="props/stream_64.4.png"/>
 </tile>
 <tile id="2521">
  <image width="25" height="64" source="props/stream_64.5.png"/>
 </tile>
 <tile id="2549">
  <image width="25" height="96" source="props/stream_96.1.png"/>
 </tile>
 <tile id="2550">
  <image width="25" height="96" source="props/stream_96.2.png"/>
 </tile>
 <tile id="2551">
  <image width="25" height="96" source="props/stream_96.3.png"/>
 </tile>
 <tile id="2552">
  <image width="25" height="96" source="props/stream_96.4.png"/>
 </tile>
 <tile id="2553">
  <image width="25" height="96" source="props/stream_96.5.png"/>
 </tile>
 <tile id="2709">
  <image width="48" height="288" source="props/cascade.1.png"/>
 </tile>
 <tile id="2710">
  <image width="48" height="288" source="props/cascade.2.png"/>
 </tile>
 <tile id="2711">
  <image width="48" height="288" source="props/cascade.3.png"/>
 </tile>
 <tile id="2712">
  <image width="48" height="288" source="props/cascade.4.png"/>
 </tile>
 <tile id="2713">
  <image width="48" height="288" source="props/cascade.5.png"/>
 </tile>
 <tile id="2805">
  <image width="117" height="117" source="props/wheel.1.png"/>
 </tile>
 <tile id="2806">
  <image width="117" height="117" source="props/wheel.2.png"/>
 </tile>
 <tile id="2807">
  <image width="117" height="117" source="props/wheel.3.png"/>
 </tile>
 <tile id="2808">
  <image width="117" height="117" source="props/wheel.4.png"/>
 </tile>
 <tile id="2809">
  <image width="117" height="117" source="props/wheel.5.png"/>
 </tile>
 <tile id="2810">
  <image width="117" height="117" source="props/wheel.6.png"/>
 </tile>
 <tile id="2811">
  <image width="117" height="117" source="props/wheel.7.png"/>
 </tile>
 <tile id="3029">
  <image width="49" height="47" source="props/lantern.1.png"/>
 </tile>
 <tile id="3030">
  <image width="49" height="47" source="props/lantern.2.png"/>
 </tile>
 <tile id="3031">
  <image width="49" height="47" source="props/lantern.3.png"/>
 </tile>
 <tile id="3032">
  <image width="49" height="47" source="props/lantern.4.png"/>
 </tile>
 <tile id="3033">
  <image width="49" height="47" source="props/lantern.5.png"/>
 </tile>
 <tile id="3034">
  <image width="49" height="47" source="props/lantern.6.png"/>
 </tile>
 <tile id="3035">
  <image width="49" height="47" source="props/lantern.7.png"/>
 </tile>
 <tile id="3157">
  <image width="11" height="18" source="props/torch.1.png"/>
 </tile>
 <tile id="3158">
  <image width="11" height="18" source="props/torch.2.png"/>
 </tile>
 <tile id="3159">
  <image width="11" height="18" source="props/torch.3.png"/>
 </tile>
 <tile id="3160">
  <image width="11" height="18" source="props/torch.4.png"/>
 </tile>
 <tile id="3161">
  <image width="11" height="18" source="props/torch.5.png"/>
 </tile>
 <tile id="3189">
  <image width="64" height="44" source="props/fireflies.1.png"/>
 </tile>
 <tile id="3190">
  <image width="64" height="44" source="props/fireflies.2.png"/>
 </tile>
 <tile id="3191">
  <image width="64" height="44" source="props/fireflies.3.png"/>
 </tile>
 <tile id="3192">
  <image width="64" height="44" source="props/fireflies.4.png"/>
 </tile>
 <tile id="3193">
  <image width="64" height="44" source="props/fireflies.5.png"/>
 </tile>
 <tile id="3194">
  <image width="64" height="44" source="props/fireflies.6.png"/>
 </tile>
 <tile id="3195">
  <image width="64" height="44" source="props/fireflies.7.png"/>
 </tile>
 <tile id="3196">
  <image width="64" height="44" source="props/fireflies.8.png"/>
 </tile>
 <tile id="3197">
  <image width="64" height="44" source="props/fireflies.9.png"/>
 </tile>
 <tile id="3198">
  <image width="64" height="44" source="props/fireflies.10.png"/>
 </tile>
 <tile id="3199">
  <image width="64" height="44" source="props/fireflies.11.png"/>
 </tile>
 <tile id="3221">
  <image width="26" height="53" source="props/banner.1.png"/>
 </tile>
 <tile id="3222">
  <image width="26" height="53" source="props/banner.2.png"/>
 </tile>
 <tile id="3223">
  <image width="26" height="53" source="props/banner.3.png"/>
 </tile>
 <tile id="3224">
  <image width="26" height="53" source="props/banner.4.png"/>
 </tile>
 <tile id="3225">
  <image width="26" height="53" source="props/banner.5.png"/>
 </tile>
 <tile id="3317">
  <image width="11" height="12" source="props/bird.1.png"/>
 </tile>
 <tile id="3318">
  <image width="11" height="12" source="props/bird.2.png"/>
 </tile>
 <tile id="3319">
  <image width="11" height="12" source="props/bird.3.png"/>
 </tile>
 <tile id="3320">
  <image width="11" height="12" source="props/bird.4.png"/>
 </tile>
 <tile id="3321">
  <image width="11" height="12" source="props/bird.5.png"/>
 </tile>
</tileset>
