<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour props" tilewidth="576" tileheight="272" tilecount="211" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="96" height="64" source="props/stern.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="props/hull.png"/>
 </tile>
 <tile id="2">
  <image width="96" height="64" source="props/bow.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="props/hold.png"/>
 </tile>
 <tile id="4">
  <image width="16" height="64" source="props/mast.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="16" source="props/crows_nest.png"/>
 </tile>
 <tile id="6">
  <image width="48" height="64" source="props/shrouds.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="props/stay.png"/>
 </tile>
 <tile id="8">
  <image width="80" height="48" source="props/bowsprit.png"/>
 </tile>
 <tile id="9">
  <image width="128" height="80" source="props/wreck.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="props/blind_hull.png"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="props/hold_port.png"/>
 </tile>
 <tile id="12">
  <image width="16" height="32" source="props/mast_foot.png"/>
 </tile>
 <tile id="13">
  <image width="80" height="32" source="props/mast_top.png"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="917" duration="140"/>
   <frame tileid="918" duration="140"/>
   <frame tileid="919" duration="140"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="48" height="64" source="props/shrouds_head.png"/>
 </tile>
 <tile id="15">
  <image width="128" height="64" source="props/yard.png"/>
  <animation>
   <frame tileid="15" duration="240"/>
   <frame tileid="981" duration="240"/>
   <frame tileid="982" duration="240"/>
   <frame tileid="983" duration="240"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="48" height="16" source="props/dinghy.png"/>
 </tile>
 <tile id="17">
  <image width="80" height="32" source="props/skiff.png"/>
 </tile>
 <tile id="18">
  <image width="128" height="48" source="props/smack.png"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="props/red_wall.png"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="props/yellow_wall.png"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="props/green_wall.png"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="props/blue_wall.png"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="props/tarred_wall.png"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="props/stone_wall_1.png"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="props/stone_wall_2.png"/>
 </tile>
 <tile id="26">
  <image width="32" height="32" source="props/window.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="16" source="props/beam.png"/>
 </tile>
 <tile id="28">
  <image width="64" height="16" source="props/rail.png"/>
 </tile>
 <tile id="29">
  <image width="112" height="128" source="props/crane.png"/>
 </tile>
 <tile id="30">
  <image width="80" height="44" source="props/igloo.png"/>
 </tile>
 <tile id="31">
  <image width="64" height="64" source="props/brick_wall.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="32" source="props/porthole.png"/>
 </tile>
 <tile id="33">
  <image width="64" height="64" source="props/hut.png"/>
 </tile>
 <tile id="34">
  <image width="80" height="48" source="props/cabin.png"/>
 </tile>
 <tile id="35">
  <image width="96" height="64" source="props/shed.png"/>
 </tile>
 <tile id="36">
  <image width="144" height="80" source="props/boathouse.png"/>
 </tile>
 <tile id="37">
  <image width="176" height="128" source="props/warehouse.png"/>
 </tile>
 <tile id="38">
  <image width="72" height="112" source="props/red_house.png"/>
 </tile>
 <tile id="39">
  <image width="64" height="136" source="props/yellow_house.png"/>
 </tile>
 <tile id="40">
  <image width="80" height="128" source="props/green_house.png"/>
 </tile>
 <tile id="41">
  <image width="16" height="32" source="props/pile.png"/>
 </tile>
 <tile id="42">
  <image width="48" height="32" source="props/piles.png"/>
 </tile>
 <tile id="43">
  <image width="80" height="32" source="props/wide_piles.png"/>
 </tile>
 <tile id="44">
  <image width="32" height="32" source="props/strut.png"/>
 </tile>
 <tile id="45">
  <image width="64" height="64" source="props/great_strut.png"/>
 </tile>
 <tile id="46">
  <image width="56" height="62" source="props/anchor.png"/>
 </tile>
 <tile id="47">
  <image width="32" height="16" source="props/bollard.png"/>
 </tile>
 <tile id="48">
  <image width="80" height="48" source="props/fish_rack.png"/>
 </tile>
 <tile id="49">
  <image width="48" height="28" source="props/creels.png"/>
 </tile>
 <tile id="50">
  <image width="56" height="16" source="props/sledge.png"/>
 </tile>
 <tile id="51">
  <image width="32" height="16" source="props/fish_box.png"/>
 </tile>
 <tile id="52">
  <image width="32" height="32" source="props/crate.png"/>
 </tile>
 <tile id="53">
  <image width="64" height="48" source="props/cargo.png"/>
 </tile>
 <tile id="54">
  <image width="19" height="22" source="props/barrel.png"/>
 </tile>
 <tile id="55">
  <image width="38" height="42" source="props/barrels.png"/>
 </tile>
 <tile id="56">
  <image width="80" height="48" source="props/nets.png"/>
 </tile>
 <tile id="57">
  <image width="80" height="48" source="props/hung_net.png"/>
 </tile>
 <tile id="58">
  <image width="40" height="52" source="props/buoy.png"/>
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
  <image width="96" height="32" source="props/flags.png"/>
  <animation>
   <frame tileid="59" duration="200"/>
   <frame tileid="2389" duration="200"/>
   <frame tileid="2390" duration="200"/>
   <frame tileid="2391" duration="200"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="64" height="14" source="props/drift.png"/>
 </tile>
 <tile id="61">
  <image width="144" height="36" source="props/great_drift.png"/>
 </tile>
 <tile id="62">
  <image width="64" height="36" source="props/hummock.png"/>
 </tile>
 <tile id="63">
  <image width="144" height="112" source="props/berg.png"/>
 </tile>
 <tile id="64">
  <image width="40" height="64" source="props/fir.png"/>
 </tile>
 <tile id="65">
  <image width="70" height="112" source="props/tall_fir.png"/>
 </tile>
 <tile id="66">
  <image width="64" height="64" source="props/snowfall.png"/>
  <animation>
   <frame tileid="66" duration="80"/>
   <frame tileid="2613" duration="80"/>
   <frame tileid="2614" duration="80"/>
   <frame tileid="2615" duration="80"/>
   <frame tileid="2616" duration="80"/>
   <frame tileid="2617" duration="80"/>
   <frame tileid="2618" duration="80"/>
   <frame tileid="2619" duration="80"/>
   <frame tileid="2620" duration="80"/>
   <frame tileid="2621" duration="80"/>
   <frame tileid="2622" duration="80"/>
   <frame tileid="2623" duration="80"/>
   <frame tileid="2624" duration="80"/>
   <frame tileid="2625" duration="80"/>
   <frame tileid="2626" duration="80"/>
   <frame tileid="2627" duration="80"/>
  </animation>
 </tile>
 <tile id="67">
  <image width="112" height="64" source="props/smoke.png"/>
  <animation>
   <frame tileid="67" duration="170"/>
   <frame tileid="2645" duration="170"/>
   <frame tileid="2646" duration="170"/>
   <frame tileid="2647" duration="170"/>
   <frame tileid="2648" duration="170"/>
   <frame tileid="2649" duration="170"/>
  </animation>
 </tile>
 <tile id="68">
  <image width="32" height="36" source="props/chimney_pots.png"/>
 </tile>
 <tile id="69">
  <image width="20" height="22" source="props/fisher.png"/>
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="2709" duration="320"/>
  </animation>
 </tile>
 <tile id="70">
  <image width="20" height="22" source="props/fishwife.png"/>
  <animation>
   <frame tileid="70" duration="320"/>
   <frame tileid="2741" duration="320"/>
  </animation>
 </tile>
 <tile id="71">
  <image width="20" height="22" source="props/child.png"/>
  <animation>
   <frame tileid="71" duration="320"/>
   <frame tileid="2773" duration="320"/>
  </animation>
 </tile>
 <tile id="72">
  <image width="48" height="32" source="props/angler.png"/>
  <animation>
   <frame tileid="72" duration="300"/>
   <frame tileid="2805" duration="300"/>
   <frame tileid="2806" duration="300"/>
   <frame tileid="2807" duration="300"/>
  </animation>
 </tile>
 <tile id="73">
  <image width="48" height="16" source="props/puffins.png"/>
  <animation>
   <frame tileid="73" duration="260"/>
   <frame tileid="2837" duration="260"/>
   <frame tileid="2838" duration="260"/>
   <frame tileid="2839" duration="260"/>
  </animation>
 </tile>
 <tile id="74">
  <image width="44" height="32" source="props/seal.png"/>
  <animation>
   <frame tileid="74" duration="220"/>
   <frame tileid="2869" duration="220"/>
   <frame tileid="2870" duration="220"/>
   <frame tileid="2871" duration="220"/>
  </animation>
 </tile>
 <tile id="75">
  <image width="40" height="48" source="props/snowman.png"/>
 </tile>
 <tile id="76">
  <image width="40" height="48" source="props/snowchild.png"/>
 </tile>
 <tile id="77">
  <image width="352" height="272" source="props/great_ship.png"/>
  <animation>
   <frame tileid="77" duration="220"/>
   <frame tileid="2965" duration="220"/>
   <frame tileid="2966" duration="220"/>
   <frame tileid="2967" duration="220"/>
  </animation>
 </tile>
 <tile id="78">
  <image width="224" height="128" source="props/lighthouse_foot.png"/>
 </tile>
 <tile id="79">
  <image width="224" height="128" source="props/lighthouse_wall.png"/>
 </tile>
 <tile id="80">
  <image width="224" height="128" source="props/lighthouse_wall_2.png"/>
 </tile>
 <tile id="81">
  <image width="224" height="128" source="props/lighthouse_inside.png"/>
 </tile>
 <tile id="82">
  <image width="224" height="128" source="props/lighthouse_inside_2.png"/>
 </tile>
 <tile id="83">
  <image width="576" height="208" source="props/lighthouse_top.png"/>
  <animation>
   <frame tileid="83" duration="200"/>
   <frame tileid="3157" duration="200"/>
   <frame tileid="3158" duration="200"/>
   <frame tileid="3159" duration="200"/>
   <frame tileid="3160" duration="200"/>
   <frame tileid="3161" duration="200"/>
   <frame tileid="3162" duration="200"/>
   <frame tileid="3163" duration="200"/>
  </animation>
 </tile>
 <tile id="84">
  <image width="48" height="144" source="props/beacon.png"/>
 </tile>
 <tile id="85">
  <image width="352" height="176" source="props/whale_bones.png"/>
 </tile>
 <tile id="86">
  <image width="288" height="208" source="props/whale.png"/>
  <animation>
   <frame tileid="86" duration="110"/>
   <frame tileid="3253" duration="110"/>
   <frame tileid="3254" duration="110"/>
   <frame tileid="3255" duration="110"/>
   <frame tileid="3256" duration="110"/>
   <frame tileid="3257" duration="110"/>
   <frame tileid="3258" duration="110"/>
   <frame tileid="3259" duration="110"/>
   <frame tileid="3260" duration="110"/>
   <frame tileid="3261" duration="110"/>
   <frame tileid="3262" duration="110"/>
   <frame tileid="3263" duration="110"/>
   <frame tileid="3264" duration="110"/>
   <frame tileid="3265" duration="110"/>
   <frame tileid="3266" duration="110"/>
   <frame tileid="3267" duration="110"/>
   <frame tileid="3268" duration="110"/>
   <frame tileid="3269" duration="110"/>
   <frame tileid="3270" duration="110"/>
   <frame tileid="3271" duration="110"/>
  </animation>
 </tile>
 <tile id="87">
  <image width="256" height="160" source="props/ice_arch.png"/>
 </tile>
 <tile id="88">
  <image width="320" height="176" source="props/sea_gate.png"/>
  <animation>
   <frame tileid="88" duration="200"/>
   <frame tileid="3317" duration="200"/>
   <frame tileid="3318" duration="200"/>
   <frame tileid="3319" duration="200"/>
  </animation>
 </tile>
 <tile id="89">
  <image width="336" height="256" source="props/ice_palace.png"/>
  <animation>
   <frame tileid="89" duration="240"/>
   <frame tileid="3349" duration="240"/>
   <frame tileid="3350" duration="240"/>
  </animation>
 </tile>
 <tile id="90">
  <image width="128" height="208" source="props/red_stern.png"/>
 </tile>
 <tile id="91">
  <image width="128" height="208" source="props/red_side.png"/>
 </tile>
 <tile id="92">
  <image width="128" height="208" source="props/red_bow.png"/>
 </tile>
 <tile id="93">
  <image width="128" height="128" source="props/yellow_stern.png"/>
 </tile>
 <tile id="94">
  <image width="128" height="128" source="props/yellow_side.png"/>
 </tile>
 <tile id="95">
  <image width="128" height="128" source="props/yellow_bow.png"/>
 </tile>
 <tile id="96">
  <image width="128" height="128" source="props/green_stern.png"/>
 </tile>
 <tile id="97">
  <image width="128" height="128" source="props/green_side.png"/>
 </tile>
 <tile id="98">
  <image width="128" height="128" source="props/green_bow.png"/>
 </tile>
 <tile id="99">
  <image width="128" height="208" source="props/blue_stern.png"/>
 </tile>
 <tile id="100">
  <image width="128" height="208" source="props/blue_side.png"/>
 </tile>
 <tile id="101">
  <image width="128" height="208" source="props/blue_bow.png"/>
 </tile>
 <tile id="102">
  <image width="24" height="72" source="props/doorway.png"/>
 </tile>
 <tile id="103">
  <image width="44" height="30" source="props/tea_table.png"/>
 </tile>
 <tile id="104">
  <image width="64" height="32" source="props/hammock.png"/>
 </tile>
 <tile id="105">
  <image width="48" height="24" source="props/oil_shelf.png"/>
 </tile>
 <tile id="106">
  <image width="24" height="27" source="props/keeper.png"/>
  <animation>
   <frame tileid="106" duration="320"/>
   <frame tileid="3893" duration="320"/>
  </animation>
 </tile>
 <tile id="107">
  <image width="48" height="112" source="props/lancet.png"/>
 </tile>
 <tile id="108">
  <image width="24" height="64" source="props/pillar.png"/>
 </tile>
 <tile id="109">
  <image width="192" height="64" source="props/vault.png"/>
 </tile>
 <tile id="110">
  <image width="56" height="64" source="props/chandelier.png"/>
 </tile>
 <tile id="111">
  <image width="48" height="176" source="props/green_turret.png"/>
 </tile>
 <tile id="112">
  <image width="48" height="176" source="props/rose_turret.png"/>
 </tile>
 <tile id="113">
  <image width="96" height="80" source="props/green_ribbon.png"/>
  <animation>
   <frame tileid="113" duration="170"/>
   <frame tileid="4117" duration="170"/>
   <frame tileid="4118" duration="170"/>
   <frame tileid="4119" duration="170"/>
  </animation>
 </tile>
 <tile id="114">
  <image width="96" height="80" source="props/rose_ribbon.png"/>
  <animation>
   <frame tileid="114" duration="170"/>
   <frame tileid="4149" duration="170"/>
   <frame tileid="4150" duration="170"/>
   <frame tileid="4151" duration="170"/>
  </animation>
 </tile>
 <tile id="115">
  <image width="80" height="52" source="props/ice_stack.png"/>
 </tile>
 <tile id="116">
  <image width="72" height="48" source="props/prize_fish.png"/>
 </tile>
 <tile id="117">
  <image width="64" height="40" source="props/kippers.png"/>
 </tile>
 <tile id="118">
  <image width="40" height="80" source="props/tongs.png"/>
 </tile>
 <tile id="119">
  <image width="48" height="56" source="props/saws.png"/>
 </tile>
 <tile id="120">
  <image width="24" height="48" source="props/lantern.png"/>
 </tile>
 <tile id="121">
  <image width="64" height="64" source="props/ice_cart.png"/>
 </tile>
 <tile id="122">
  <image width="64" height="48" source="props/larder.png"/>
 </tile>
 <tile id="123">
  <image width="64" height="48" source="props/pantry.png"/>
 </tile>
 <tile id="917">
  <image width="80" height="32" source="props/mast_top.1.png"/>
 </tile>
 <tile id="918">
  <image width="80" height="32" source="props/mast_top.2.png"/>
 </tile>
 <tile id="919">
  <image width="80" height="32" source="props/mast_top.3.png"/>
 </tile>
 <tile id="981">
  <image width="128" height="64" source="props/yard.1.png"/>
 </tile>
 <tile id="982">
  <image width="128" height="64" source="props/yard.2.png"/>
 </tile>
 <tile id="983">
  <image width="128" height="64" source="props/yard.3.png"/>
 </tile>
 <tile id="2357">
  <image width="40" height="52" source="props/buoy.1.png"/>
 </tile>
 <tile id="2358">
  <image width="40" height="52" source="props/buoy.2.png"/>
 </tile>
 <tile id="2359">
  <image width="40" height="52" source="props/buoy.3.png"/>
 </tile>
 <tile id="2360">
  <image width="40" height="52" source="props/buoy.4.png"/>
 </tile>
 <tile id="2361">
  <image width="40" height="52" source="props/buoy.5.png"/>
 </tile>
 <tile id="2389">
  <image width="96" height="32" source="props/flags.1.png"/>
 </tile>
 <tile id="2390">
  <image width="96" height="32" source="props/flags.2.png"/>
 </tile>
 <tile id="2391">
  <image width="96" height="32" source="props/flags.3.png"/>
 </tile>
 <tile id="2613">
  <image width="64" height="64" source="props/snowfall.1.png"/>
 </tile>
 <tile id="2614">
  <image width="64" height="64" source="props/snowfall.2.png"/>
 </tile>
 <tile id="2615">
  <image width="64" height="64" source="props/snowfall.3.png"/>
 </tile>
 <tile id="2616">
  <image width="64" height="64" source="props/snowfall.4.png"/>
 </tile>
 <tile id="2617">
  <image width="64" height="64" source="props/snowfall.5.png"/>
 </tile>
 <tile id="2618">
  <image width="64" height="64" source="props/snowfall.6.png"/>
 </tile>
 <tile id="2619">
  <image width="64" height="64" source="props/snowfall.7.png"/>
 </tile>
 <tile id="2620">
  <image width="64" height="64" source="props/snowfall.8.png"/>
 </tile>
 <tile id="2621">
  <image width="64" height="64" source="props/snowfall.9.png"/>
 </tile>
 <tile id="2622">
  <image width="64" height="64" source="props/snowfall.10.png"/>
 </tile>
 <tile id="2623">
  <image width="64" height="64" source="props/snowfall.11.png"/>
 </tile>
 <tile id="2624">
  <image width="64" height="64" source="props/snowfall.12.png"/>
 </tile>
 <tile id="2625">
  <image width="64" height="64" source="props/snowfall.13.png"/>
 </tile>
 <tile id="2626">
  <image width="64" height="64" source="props/snowfall.14.png"/>
 </tile>
 <tile id="2627">
  <image width="64" height="64" source="props/snowfall.15.png"/>
 </tile>
 <tile id="2645">
  <image width="112" height="64" source="props/smoke.1.png"/>
 </tile>
 <tile id="2646">
  <image width="112" height="64" source="props/smoke.2.png"/>
 </tile>
 <tile id="2647">
  <image width="112" height="64" source="props/smoke.3.png"/>
 </tile>
 <tile id="2648">
  <image width="112" height="64" source="props/smoke.4.png"/>
 </tile>
 <tile id="2649">
  <image width="112" height="64" source="props/smoke.5.png"/>
 </tile>
 <tile id="2709">
  <image width="20" height="22" source="props/fisher.1.png"/>
 </tile>
 <tile id="2741">
  <image width="20" height="22" source="props/fishwife.1.png"/>
 </tile>
 <tile id="2773">
  <image width="20" height="22" source="props/child.1.png"/>
 </tile>
 <tile id="2805">
  <image width="48" height="32" source="props/angler.1.png"/>
 </tile>
 <tile id="2806">
  <image width="48" height="32" source="props/angler.2.png"/>
 </tile>
 <tile id="2807">
  <image width="48" height="32" source="props/angler.3.png"/>
 </tile>
 <tile id="2837">
  <image width="48" height="16" source="props/puffins.1.png"/>
 </tile>
 <tile id="2838">
  <image width="48" height="16" source="props/puffins.2.png"/>
 </tile>
 <tile id="2839">
  <image width="48" height="16" source="props/puffins.3.png"/>
 </tile>
 <tile id="2869">
  <image width="44" height="32" source="props/seal.1.png"/>
 </tile>
 <tile id="2870">
  <image width="44" height="32" source="props/seal.2.png"/>
 </tile>
 <tile id="2871">
  <image width="44" height="32" source="props/seal.3.png"/>
 </tile>
 <tile id="2965">
  <image width="352" height="272" source="props/great_ship.1.png"/>
 </tile>
 <tile id="2966">
  <image width="352" height="272" source="props/great_ship.2.png"/>
 </tile>
 <tile id="2967">
  <image width="352" height="272" source="props/great_ship.3.png"/>
 </tile>
 <tile id="3157">
  <image width="576" height="208" source="props/lighthouse_top.1.png"/>
 </tile>
 <tile id="3158">
  <image width="576" height="208" source="props/lighthouse_top.2.png"/>
 </tile>
 <tile id="3159">
  <image width="576" height="208" source="props/lighthouse_top.3.png"/>
 </tile>
 <tile id="3160">
  <image width="576" height="208" source="props/lighthouse_top.4.png"/>
 </tile>
 <tile id="3161">
  <image width="576" height="208" source="props/lighthouse_top.5.png"/>
 </tile>
 <tile id="3162">
  <image width="576" height="208" source="props/lighthouse_top.6.png"/>
 </tile>
 <tile id="3163">
  <image width="576" height="208" source="props/lighthouse_top.7.png"/>
 </tile>
 <tile id="3253">
  <image width="288" height="208" source="props/whale.1.png"/>
 </tile>
 <tile id="3254">
  <image width="288" height="208" source="props/whale.2.png"/>
 </tile>
 <tile id="3255">
  <image width="288" height="208" source="props/whale.3.png"/>
 </tile>
 <tile id="3256">
  <image width="288" height="208" source="props/whale.4.png"/>
 </tile>
 <tile id="3257">
  <image width="288" height="208" source="props/whale.5.png"/>
 </tile>
 <tile id="3258">
  <image width="288" height="208" source="props/whale.6.png"/>
 </tile>
 <tile id="3259">
  <image width="288" height="208" source="props/whale.7.png"/>
 </tile>
 <tile id="3260">
  <image width="288" height="208" source="props/whale.8.png"/>
 </tile>
 <tile id="3261">
  <image width="288" height="208" source="props/whale.9.png"/>
 </tile>
 <tile id="3262">
  <image width="288" height="208" source="props/whale.10.png"/>
 </tile>
 <tile id="3263">
  <image width="288" height="208" source="props/whale.11.png"/>
 </tile>
 <tile id="3264">
  <image width="288" height="208" source="props/whale.12.png"/>
 </tile>
 <tile id="3265">
  <image width="288" height="208" source="props/whale.13.png"/>
 </tile>
 <tile id="3266">
  <image width="288" height="208" source="props/whale.14.png"/>
 </tile>
 <tile id="3267">
  <image width="288" height="208" source="props/whale.15.png"/>
 </tile>
 <tile id="3268">
  <image width="288" height="208" source="props/whale.16.png"/>
 </tile>
 <tile id="3269">
  <image width="288" height="208" source="props/whale.17.png"/>
 </tile>
 <tile id="3270">
  <image width="288" height="208" source="props/whale.18.png"/>
 </tile>
 <tile id="3271">
  <image width="288" height="208" source="props/whale.19.png"/>
 </tile>
 <tile id="3317">
  <image width="320" height="176" source="props/sea_gate.1.png"/>
 </tile>
 <tile id="3318">
  <image width="320" height="176" source="props/sea_gate.2.png"/>
 </tile>
 <tile id="3319">
  <image width="320" height="176" source="props/sea_gate.3.png"/>
 </tile>
 <tile id="3349">
  <image width="336" height="256" source="props/ice_palace.1.png"/>
 </tile>
 <tile id="3350">
  <image width="336" height="256" source="props/ice_palace.2.png"/>
 </tile>
 <tile id="3893">
  <image width="24" height="27" source="props/keeper.1.png"/>
 </tile>
 <tile id="4117">
  <image width="96" height="80" source="props/green_ribbon.1.png"/>
 </tile>
 <tile id="4118">
  <image width="96" height="80" source="props/green_ribbon.2.png"/>
 </tile>
 <tile id="4119">
  <image width="96" height="80" source="props/green_ribbon.3.png"/>
 </tile>
 <tile id="4149">
  <image width="96" height="80" source="props/rose_ribbon.1.png"/>
 </tile>
 <tile id="4150">
  <image width="96" height="80" source="props/rose_ribbon.2.png"/>
 </tile>
 <tile id="4151">
  <image width="96" height="80" source="props/rose_ribbon.3.png"/>
 </tile>
</tileset>
