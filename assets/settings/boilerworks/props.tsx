<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="boilerworks props" tilewidth="320" tileheight="288" tilecount="155" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="props/brick_wall_1.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="props/brick_wall_2.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="props/brick_wall_3.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="props/tiled_wall.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="props/plate_wall.png"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="props/glass_wall.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="16" source="props/cornice.png"/>
 </tile>
 <tile id="7">
  <image width="16" height="64" source="props/pilaster.png"/>
 </tile>
 <tile id="8">
  <image width="80" height="64" source="props/archway.png"/>
 </tile>
 <tile id="9">
  <image width="36" height="46" source="props/poster.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="48" source="props/chimney_foot.png"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="props/chimney_shaft.png"/>
 </tile>
 <tile id="12">
  <image width="64" height="48" source="props/chimney_top.png"/>
 </tile>
 <tile id="13">
  <image width="96" height="80" source="props/arcade.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="32" source="props/pier.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="36" source="props/chimney_pots.png"/>
 </tile>
 <tile id="16">
  <image width="52" height="24" source="props/skylight.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="40" source="props/window.png"/>
 </tile>
 <tile id="18">
  <image width="32" height="40" source="props/dark_window.png"/>
 </tile>
 <tile id="19">
  <image width="48" height="96" source="props/tall_window.png"/>
 </tile>
 <tile id="20">
  <image width="64" height="40" source="props/fanlight.png"/>
 </tile>
 <tile id="21">
  <image width="80" height="64" source="props/hut.png"/>
 </tile>
 <tile id="22">
  <image width="112" height="64" source="props/shed.png"/>
 </tile>
 <tile id="23">
  <image width="160" height="80" source="props/workshop.png"/>
 </tile>
 <tile id="24">
  <image width="96" height="112" source="props/house.png"/>
 </tile>
 <tile id="25">
  <image width="192" height="128" source="props/engine_house.png"/>
 </tile>
 <tile id="26">
  <image width="160" height="80" source="props/conservatory.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="16" source="props/pipe.png"/>
 </tile>
 <tile id="28">
  <image width="16" height="16" source="props/short_pipe.png"/>
 </tile>
 <tile id="29">
  <image width="16" height="64" source="props/riser.png"/>
 </tile>
 <tile id="30">
  <image width="16" height="16" source="props/short_riser.png"/>
 </tile>
 <tile id="31">
  <image width="16" height="16" source="props/elbow_down.png"/>
 </tile>
 <tile id="32">
  <image width="16" height="16" source="props/elbow_up.png"/>
 </tile>
 <tile id="33">
  <image width="16" height="16" source="props/tee.png"/>
 </tile>
 <tile id="34">
  <image width="64" height="48" source="props/pipe_loop.png"/>
 </tile>
 <tile id="35">
  <image width="32" height="16" source="props/column_foot.png"/>
 </tile>
 <tile id="36">
  <image width="32" height="32" source="props/column_shaft.png"/>
 </tile>
 <tile id="37">
  <image width="32" height="32" source="props/column_head.png"/>
 </tile>
 <tile id="38">
  <image width="96" height="48" source="props/iron_arch.png"/>
 </tile>
 <tile id="39">
  <image width="64" height="16" source="props/truss.png"/>
 </tile>
 <tile id="40">
  <image width="16" height="32" source="props/tie_rod.png"/>
 </tile>
 <tile id="41">
  <image width="64" height="16" source="props/railing.png"/>
 </tile>
 <tile id="42">
  <image width="64" height="32" source="props/palings.png"/>
 </tile>
 <tile id="43">
  <image width="28" height="40" source="props/cowl.png"/>
 </tile>
 <tile id="44">
  <image width="80" height="96" source="props/still.png"/>
 </tile>
 <tile id="45">
  <image width="80" height="64" source="props/water_tower.png"/>
 </tile>
 <tile id="46">
  <image width="48" height="64" source="props/hoist.png"/>
 </tile>
 <tile id="47">
  <image width="16" height="32" source="props/pylon.png"/>
 </tile>
 <tile id="48">
  <image width="32" height="32" source="props/trestle.png"/>
 </tile>
 <tile id="49">
  <image width="48" height="32" source="props/wide_trestle.png"/>
 </tile>
 <tile id="50">
  <image width="32" height="32" source="props/strut.png"/>
 </tile>
 <tile id="51">
  <image width="64" height="64" source="props/great_strut.png"/>
 </tile>
 <tile id="52">
  <image width="22" height="32" source="props/gauge.png"/>
  <animation>
   <frame tileid="52" duration="260"/>
   <frame tileid="2165" duration="260"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="58" height="32" source="props/gauges.png"/>
  <animation>
   <frame tileid="53" duration="220"/>
   <frame tileid="2197" duration="220"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="96" height="48" source="props/tanker.png"/>
 </tile>
 <tile id="55">
  <image width="64" height="5" source="props/rails.png"/>
 </tile>
 <tile id="56">
  <image width="44" height="96" source="props/signal.png"/>
 </tile>
 <tile id="57">
  <image width="32" height="32" source="props/crate.png"/>
 </tile>
 <tile id="58">
  <image width="48" height="38" source="props/crates.png"/>
 </tile>
 <tile id="59">
  <image width="48" height="16" source="props/bench.png"/>
 </tile>
 <tile id="60">
  <image width="48" height="42" source="props/drums.png"/>
 </tile>
 <tile id="61">
  <image width="44" height="26" source="props/sacks.png"/>
 </tile>
 <tile id="62">
  <image width="52" height="34" source="props/soap_stack.png"/>
 </tile>
 <tile id="63">
  <image width="46" height="26" source="props/barrow.png"/>
 </tile>
 <tile id="64">
  <image width="48" height="36" source="props/tools.png"/>
 </tile>
 <tile id="65">
  <image width="80" height="32" source="props/wagon.png"/>
 </tile>
 <tile id="66">
  <image width="80" height="48" source="props/van.png"/>
 </tile>
 <tile id="67">
  <image width="48" height="18" source="props/coal.png"/>
 </tile>
 <tile id="68">
  <image width="112" height="48" source="props/coal_heap.png"/>
 </tile>
 <tile id="69">
  <image width="36" height="24" source="props/window_box.png"/>
 </tile>
 <tile id="70">
  <image width="36" height="32" source="props/planter.png"/>
 </tile>
 <tile id="71">
  <image width="28" height="48" source="props/hanging_basket.png"/>
 </tile>
 <tile id="72">
  <image width="64" height="72" source="props/palm.png"/>
 </tile>
 <tile id="73">
  <image width="112" height="128" source="props/plane_tree.png"/>
 </tile>
 <tile id="74">
  <image width="22" height="26" source="props/engineer.png"/>
  <animation>
   <frame tileid="74" duration="560"/>
   <frame tileid="2869" duration="560"/>
  </animation>
 </tile>
 <tile id="75">
  <image width="22" height="26" source="props/sweep.png"/>
  <animation>
   <frame tileid="75" duration="560"/>
   <frame tileid="2901" duration="560"/>
  </animation>
 </tile>
 <tile id="76">
  <image width="22" height="26" source="props/gardener.png"/>
  <animation>
   <frame tileid="76" duration="560"/>
   <frame tileid="2933" duration="560"/>
  </animation>
 </tile>
 <tile id="77">
  <image width="48" height="10" source="props/pigeons.png"/>
  <animation>
   <frame tileid="77" duration="420"/>
   <frame tileid="2965" duration="420"/>
   <frame tileid="2966" duration="420"/>
   <frame tileid="2967" duration="420"/>
  </animation>
 </tile>
 <tile id="78">
  <image width="24" height="12" source="props/cat.png"/>
  <animation>
   <frame tileid="78" duration="320"/>
   <frame tileid="2997" duration="320"/>
   <frame tileid="2998" duration="320"/>
   <frame tileid="2999" duration="320"/>
  </animation>
 </tile>
 <tile id="79">
  <image width="48" height="24" source="props/steam_wisp.png"/>
  <animation>
   <frame tileid="79" duration="110"/>
   <frame tileid="3029" duration="110"/>
   <frame tileid="3030" duration="110"/>
   <frame tileid="3031" duration="110"/>
  </animation>
 </tile>
 <tile id="80">
  <image width="112" height="64" source="props/smoke.png"/>
  <animation>
   <frame tileid="80" duration="170"/>
   <frame tileid="3061" duration="170"/>
   <frame tileid="3062" duration="170"/>
   <frame tileid="3063" duration="170"/>
   <frame tileid="3064" duration="170"/>
   <frame tileid="3065" duration="170"/>
  </animation>
 </tile>
 <tile id="81">
  <image width="96" height="24" source="props/bunting.png"/>
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="3093" duration="200"/>
   <frame tileid="3094" duration="200"/>
   <frame tileid="3095" duration="200"/>
  </animation>
 </tile>
 <tile id="82">
  <image width="272" height="256" source="props/great_kettle.png"/>
  <animation>
   <frame tileid="82" duration="110"/>
   <frame tileid="3125" duration="110"/>
   <frame tileid="3126" duration="110"/>
   <frame tileid="3127" duration="110"/>
   <frame tileid="3128" duration="110"/>
   <frame tileid="3129" duration="110"/>
  </animation>
 </tile>
 <tile id="83">
  <image width="176" height="288" source="props/works_clock.png"/>
  <animation>
   <frame tileid="83" duration="150"/>
   <frame tileid="3157" duration="150"/>
   <frame tileid="3158" duration="150"/>
   <frame tileid="3159" duration="150"/>
   <frame tileid="3160" duration="150"/>
   <frame tileid="3161" duration="150"/>
  </animation>
 </tile>
 <tile id="84">
  <image width="320" height="224" source="props/beam_engine.png"/>
  <animation>
   <frame tileid="84" duration="110"/>
   <frame tileid="3189" duration="110"/>
   <frame tileid="3190" duration="110"/>
   <frame tileid="3191" duration="110"/>
   <frame tileid="3192" duration="110"/>
   <frame tileid="3193" duration="110"/>
   <frame tileid="3194" duration="110"/>
   <frame tileid="3195" duration="110"/>
   <frame tileid="3196" duration="110"/>
   <frame tileid="3197" duration="110"/>
   <frame tileid="3198" duration="110"/>
   <frame tileid="3199" duration="110"/>
   <frame tileid="3200" duration="110"/>
   <frame tileid="3201" duration="110"/>
   <frame tileid="3202" duration="110"/>
   <frame tileid="3203" duration="110"/>
  </animation>
 </tile>
 <tile id="85">
  <image width="256" height="176" source="props/works_gates.png"/>
 </tile>
 <tile id="86">
  <image width="240" height="160" source="props/locomotive.png"/>
  <animation>
   <frame tileid="86" duration="130"/>
   <frame tileid="3253" duration="130"/>
   <frame tileid="3254" duration="130"/>
   <frame tileid="3255" duration="130"/>
  </animation>
 </tile>
 <tile id="87">
  <image width="224" height="144" source="props/great_gauge.png"/>
  <animation>
   <frame tileid="87" duration="240"/>
   <frame tileid="3285" duration="240"/>
  </animation>
 </tile>
 <tile id="88">
  <image width="256" height="208" source="props/calliope.png"/>
  <animation>
   <frame tileid="88" duration="160"/>
   <frame tileid="3317" duration="160"/>
   <frame tileid="3318" duration="160"/>
   <frame tileid="3319" duration="160"/>
   <frame tileid="3320" duration="160"/>
   <frame tileid="3321" duration="160"/>
  </animation>
 </tile>
 <tile id="89">
  <image width="48" height="64" source="props/organ_shaft.png"/>
 </tile>
 <tile id="90">
  <image width="48" height="64" source="props/organ_mouth.png"/>
 </tile>
 <tile id="91">
  <image width="64" height="96" source="props/organ_rank.png"/>
 </tile>
 <tile id="92">
  <image width="112" height="32" source="props/keyboard.png"/>
 </tile>
 <tile id="93">
  <image width="48" height="48" source="props/tune.png"/>
  <animation>
   <frame tileid="93" duration="160"/>
   <frame tileid="3477" duration="160"/>
   <frame tileid="3478" duration="160"/>
   <frame tileid="3479" duration="160"/>
   <frame tileid="3480" duration="160"/>
   <frame tileid="3481" duration="160"/>
  </animation>
 </tile>
 <tile id="2165">
  <image width="22" height="32" source="props/gauge.1.png"/>
 </tile>
 <tile id="2197">
  <image width="58" height="32" source="props/gauges.1.png"/>
 </tile>
 <tile id="2869">
  <image width="22" height="26" source="props/engineer.1.png"/>
 </tile>
 <tile id="2901">
  <image width="22" height="26" source="props/sweep.1.png"/>
 </tile>
 <tile id="2933">
  <image width="22" height="26" source="props/gardener.1.png"/>
 </tile>
 <tile id="2965">
  <image width="48" height="10" source="props/pigeons.1.png"/>
 </tile>
 <tile id="2966">
  <image width="48" height="10" source="props/pigeons.2.png"/>
 </tile>
 <tile id="2967">
  <image width="48" height="10" source="props/pigeons.3.png"/>
 </tile>
 <tile id="2997">
  <image width="24" height="12" source="props/cat.1.png"/>
 </tile>
 <tile id="2998">
  <image width="24" height="12" source="props/cat.2.png"/>
 </tile>
 <tile id="2999">
  <image width="24" height="12" source="props/cat.3.png"/>
 </tile>
 <tile id="3029">
  <image width="48" height="24" source="props/steam_wisp.1.png"/>
 </tile>
 <tile id="3030">
  <image width="48" height="24" source="props/steam_wisp.2.png"/>
 </tile>
 <tile id="3031">
  <image width="48" height="24" source="props/steam_wisp.3.png"/>
 </tile>
 <tile id="3061">
  <image width="112" height="64" source="props/smoke.1.png"/>
 </tile>
 <tile id="3062">
  <image width="112" height="64" source="props/smoke.2.png"/>
 </tile>
 <tile id="3063">
  <image width="112" height="64" source="props/smoke.3.png"/>
 </tile>
 <tile id="3064">
  <image width="112" height="64" source="props/smoke.4.png"/>
 </tile>
 <tile id="3065">
  <image width="112" height="64" source="props/smoke.5.png"/>
 </tile>
 <tile id="3093">
  <image width="96" height="24" source="props/bunting.1.png"/>
 </tile>
 <tile id="3094">
  <image width="96" height="24" source="props/bunting.2.png"/>
 </tile>
 <tile id="3095">
  <image width="96" height="24" source="props/bunting.3.png"/>
 </tile>
 <tile id="3125">
  <image width="272" height="256" source="props/great_kettle.1.png"/>
 </tile>
 <tile id="3126">
  <image width="272" height="256" source="props/great_kettle.2.png"/>
 </tile>
 <tile id="3127">
  <image width="272" height="256" source="props/great_kettle.3.png"/>
 </tile>
 <tile id="3128">
  <image width="272" height="256" source="props/great_kettle.4.png"/>
 </tile>
 <tile id="3129">
  <image width="272" height="256" source="props/great_kettle.5.png"/>
 </tile>
 <tile id="3157">
  <image width="176" height="288" source="props/works_clock.1.png"/>
 </tile>
 <tile id="3158">
  <image width="176" height="288" source="props/works_clock.2.png"/>
 </tile>
 <tile id="3159">
  <image width="176" height="288" source="props/works_clock.3.png"/>
 </tile>
 <tile id="3160">
  <image width="176" height="288" source="props/works_clock.4.png"/>
 </tile>
 <tile id="3161">
  <image width="176" height="288" source="props/works_clock.5.png"/>
 </tile>
 <tile id="3189">
  <image width="320" height="224" source="props/beam_engine.1.png"/>
 </tile>
 <tile id="3190">
  <image width="320" height="224" source="props/beam_engine.2.png"/>
 </tile>
 <tile id="3191">
  <image width="320" height="224" source="props/beam_engine.3.png"/>
 </tile>
 <tile id="3192">
  <image width="320" height="224" source="props/beam_engine.4.png"/>
 </tile>
 <tile id="3193">
  <image width="320" height="224" source="props/beam_engine.5.png"/>
 </tile>
 <tile id="3194">
  <image width="320" height="224" source="props/beam_engine.6.png"/>
 </tile>
 <tile id="3195">
  <image width="320" height="224" source="props/beam_engine.7.png"/>
 </tile>
 <tile id="3196">
  <image width="320" height="224" source="props/beam_engine.8.png"/>
 </tile>
 <tile id="3197">
  <image width="320" height="224" source="props/beam_engine.9.png"/>
 </tile>
 <tile id="3198">
  <image width="320" height="224" source="props/beam_engine.10.png"/>
 </tile>
 <tile id="3199">
  <image width="320" height="224" source="props/beam_engine.11.png"/>
 </tile>
 <tile id="3200">
  <image width="320" height="224" source="props/beam_engine.12.png"/>
 </tile>
 <tile id="3201">
  <image width="320" height="224" source="props/beam_engine.13.png"/>
 </tile>
 <tile id="3202">
  <image width="320" height="224" source="props/beam_engine.14.png"/>
 </tile>
 <tile id="3203">
  <image width="320" height="224" source="props/beam_engine.15.png"/>
 </tile>
 <tile id="3253">
  <image width="240" height="160" source="props/locomotive.1.png"/>
 </tile>
 <tile id="3254">
  <image width="240" height="160" source="props/locomotive.2.png"/>
 </tile>
 <tile id="3255">
  <image width="240" height="160" source="props/locomotive.3.png"/>
 </tile>
 <tile id="3285">
  <image width="224" height="144" source="props/great_gauge.1.png"/>
 </tile>
 <tile id="3317">
  <image width="256" height="208" source="props/calliope.1.png"/>
 </tile>
 <tile id="3318">
  <image width="256" height="208" source="props/calliope.2.png"/>
 </tile>
 <tile id="3319">
  <image width="256" height="208" source="props/calliope.3.png"/>
 </tile>
 <tile id="3320">
  <image width="256" height="208" source="props/calliope.4.png"/>
 </tile>
 <tile id="3321">
  <image width="256" height="208" source="props/calliope.5.png"/>
 </tile>
 <tile id="3477">
  <image width="48" height="48" source="props/tune.1.png"/>
 </tile>
 <tile id="3478">
  <image width="48" height="48" source="props/tune.2.png"/>
 </tile>
 <tile id="3479">
  <image width="48" height="48" source="props/tune.3.png"/>
 </tile>
 <tile id="3480">
  <image width="48" height="48" source="props/tune.4.png"/>
 </tile>
 <tile id="3481">
  <image width="48" height="48" source="props/tune.5.png"/>
 </tile>
</tileset>
