<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="laundry props" tilewidth="405" tileheight="405" tilecount="318" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="199" height="80" source="props/sheets.png"/>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="501" duration="110"/>
   <frame tileid="502" duration="110"/>
   <frame tileid="503" duration="110"/>
   <frame tileid="504" duration="110"/>
   <frame tileid="505" duration="110"/>
   <frame tileid="506" duration="110"/>
   <frame tileid="507" duration="110"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="152" height="80" source="props/quilts.png"/>
  <animation>
   <frame tileid="1" duration="110"/>
   <frame tileid="533" duration="110"/>
   <frame tileid="534" duration="110"/>
   <frame tileid="535" duration="110"/>
   <frame tileid="536" duration="110"/>
   <frame tileid="537" duration="110"/>
   <frame tileid="538" duration="110"/>
   <frame tileid="539" duration="110"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="129" height="56" source="props/towels.png"/>
  <animation>
   <frame tileid="2" duration="110"/>
   <frame tileid="565" duration="110"/>
   <frame tileid="566" duration="110"/>
   <frame tileid="567" duration="110"/>
   <frame tileid="568" duration="110"/>
   <frame tileid="569" duration="110"/>
   <frame tileid="570" duration="110"/>
   <frame tileid="571" duration="110"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="147" height="128" source="props/great_sheet.png"/>
  <animation>
   <frame tileid="3" duration="110"/>
   <frame tileid="597" duration="110"/>
   <frame tileid="598" duration="110"/>
   <frame tileid="599" duration="110"/>
   <frame tileid="600" duration="110"/>
   <frame tileid="601" duration="110"/>
   <frame tileid="602" duration="110"/>
   <frame tileid="603" duration="110"/>
  </animation>
 </tile>
 <tile id="4">
  <image width="183" height="70" source="props/hung_sheets.png"/>
  <animation>
   <frame tileid="4" duration="110"/>
   <frame tileid="629" duration="110"/>
   <frame tileid="630" duration="110"/>
   <frame tileid="631" duration="110"/>
   <frame tileid="632" duration="110"/>
   <frame tileid="633" duration="110"/>
   <frame tileid="634" duration="110"/>
   <frame tileid="635" duration="110"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="13" height="80" source="props/post.png"/>
 </tile>
 <tile id="6">
  <image width="128" height="96" source="props/cottage.png"/>
 </tile>
 <tile id="7">
  <image width="192" height="96" source="props/longhouse.png"/>
 </tile>
 <tile id="8">
  <image width="160" height="128" source="props/farmhouse.png"/>
 </tile>
 <tile id="9">
  <image width="80" height="96" source="props/hut.png"/>
 </tile>
 <tile id="10">
  <image width="96" height="64" source="props/shelter.png"/>
 </tile>
 <tile id="11">
  <image width="112" height="48" source="props/wain.png"/>
 </tile>
 <tile id="12">
  <image width="48" height="16" source="props/bench.png"/>
 </tile>
 <tile id="13">
  <image width="72" height="80" source="props/haystack.png"/>
 </tile>
 <tile id="14">
  <image width="84" height="24" source="props/fence.png"/>
 </tile>
 <tile id="15">
  <image width="96" height="32" source="props/hedge.png"/>
 </tile>
 <tile id="16">
  <image width="136" height="115" source="props/blossom.png"/>
 </tile>
 <tile id="17">
  <image width="38" height="28" source="props/sheep.png"/>
  <animation>
   <frame tileid="17" duration="520"/>
   <frame tileid="1045" duration="520"/>
   <frame tileid="1046" duration="520"/>
   <frame tileid="1047" duration="520"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="50" height="48" source="props/sunflowers.png"/>
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="1077" duration="320"/>
   <frame tileid="1078" duration="320"/>
   <frame tileid="1079" duration="320"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="136" height="140" source="props/apple_tree.png"/>
 </tile>
 <tile id="20">
  <image width="164" height="176" source="props/willow.png"/>
 </tile>
 <tile id="21">
  <image width="34" height="30" source="props/wash_tub.png"/>
 </tile>
 <tile id="22">
  <image width="38" height="38" source="props/barrels.png"/>
 </tile>
 <tile id="23">
  <image width="34" height="32" source="props/flower_pots.png"/>
 </tile>
 <tile id="24">
  <image width="20" height="25" source="props/washerwoman.png"/>
  <animation>
   <frame tileid="24" duration="220"/>
   <frame tileid="1269" duration="220"/>
   <frame tileid="1270" duration="220"/>
   <frame tileid="1271" duration="220"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="20" height="25" source="props/child.png"/>
  <animation>
   <frame tileid="25" duration="220"/>
   <frame tileid="1301" duration="220"/>
   <frame tileid="1302" duration="220"/>
   <frame tileid="1303" duration="220"/>
  </animation>
 </tile>
 <tile id="26">
  <image width="15" height="11" source="props/cat.png"/>
  <animation>
   <frame tileid="26" duration="220"/>
   <frame tileid="1333" duration="220"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="40" height="28" source="props/flutter.png"/>
  <animation>
   <frame tileid="27" duration="220"/>
   <frame tileid="1365" duration="220"/>
   <frame tileid="1366" duration="220"/>
   <frame tileid="1367" duration="220"/>
   <frame tileid="1368" duration="220"/>
   <frame tileid="1369" duration="220"/>
   <frame tileid="1370" duration="220"/>
   <frame tileid="1371" duration="220"/>
   <frame tileid="1372" duration="220"/>
   <frame tileid="1373" duration="220"/>
   <frame tileid="1374" duration="220"/>
   <frame tileid="1375" duration="220"/>
   <frame tileid="1376" duration="220"/>
   <frame tileid="1377" duration="220"/>
   <frame tileid="1378" duration="220"/>
   <frame tileid="1379" duration="220"/>
  </animation>
 </tile>
 <tile id="28">
  <image width="60" height="22" source="props/wildflowers.png"/>
 </tile>
 <tile id="29">
  <image width="26" height="30" source="props/washboard.png"/>
 </tile>
 <tile id="30">
  <image width="36" height="64" source="props/lantern_post.png"/>
 </tile>
 <tile id="31">
  <image width="288" height="96" source="props/bridge.png"/>
 </tile>
 <tile id="32">
  <image width="144" height="192" source="props/dovecote.png"/>
  <animation>
   <frame tileid="32" duration="110"/>
   <frame tileid="1525" duration="110"/>
   <frame tileid="1526" duration="110"/>
   <frame tileid="1527" duration="110"/>
   <frame tileid="1528" duration="110"/>
   <frame tileid="1529" duration="110"/>
   <frame tileid="1530" duration="110"/>
   <frame tileid="1531" duration="110"/>
  </animation>
 </tile>
 <tile id="33">
  <image width="30" height="25" source="props/basket.png"/>
 </tile>
 <tile id="34">
  <image width="44" height="32" source="props/hamper.png"/>
 </tile>
 <tile id="35">
  <image width="56" height="26" source="props/geese.png"/>
  <animation>
   <frame tileid="35" duration="380"/>
   <frame tileid="1621" duration="380"/>
   <frame tileid="1622" duration="380"/>
   <frame tileid="1623" duration="380"/>
  </animation>
 </tile>
 <tile id="36">
  <image width="56" height="66" source="props/scarecrow.png"/>
  <animation>
   <frame tileid="36" duration="140"/>
   <frame tileid="1653" duration="140"/>
   <frame tileid="1654" duration="140"/>
   <frame tileid="1655" duration="140"/>
   <frame tileid="1656" duration="140"/>
   <frame tileid="1657" duration="140"/>
  </animation>
 </tile>
 <tile id="37">
  <image width="52" height="40" source="props/skeps.png"/>
  <animation>
   <frame tileid="37" duration="140"/>
   <frame tileid="1685" duration="140"/>
   <frame tileid="1686" duration="140"/>
   <frame tileid="1687" duration="140"/>
   <frame tileid="1688" duration="140"/>
   <frame tileid="1689" duration="140"/>
   <frame tileid="1690" duration="140"/>
   <frame tileid="1691" duration="140"/>
  </animation>
 </tile>
 <tile id="38">
  <image width="72" height="36" source="props/bleaching.png"/>
 </tile>
 <tile id="39">
  <image width="52" height="26" source="props/lavender.png"/>
  <animation>
   <frame tileid="39" duration="260"/>
   <frame tileid="1749" duration="260"/>
   <frame tileid="1750" duration="260"/>
   <frame tileid="1751" duration="260"/>
  </animation>
 </tile>
 <tile id="40">
  <image width="112" height="64" source="props/fireflies.png"/>
  <animation>
   <frame tileid="40" duration="170"/>
   <frame tileid="1781" duration="170"/>
   <frame tileid="1782" duration="170"/>
   <frame tileid="1783" duration="170"/>
   <frame tileid="1784" duration="170"/>
   <frame tileid="1785" duration="170"/>
   <frame tileid="1786" duration="170"/>
   <frame tileid="1787" duration="170"/>
   <frame tileid="1788" duration="170"/>
   <frame tileid="1789" duration="170"/>
   <frame tileid="1790" duration="170"/>
   <frame tileid="1791" duration="170"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="48" height="72" source="props/dust_devil.png"/>
  <animation>
   <frame tileid="41" duration="100"/>
   <frame tileid="1813" duration="100"/>
   <frame tileid="1814" duration="100"/>
   <frame tileid="1815" duration="100"/>
   <frame tileid="1816" duration="100"/>
   <frame tileid="1817" duration="100"/>
   <frame tileid="1818" duration="100"/>
   <frame tileid="1819" duration="100"/>
  </animation>
 </tile>
 <tile id="42">
  <image width="52" height="34" source="props/sacks.png"/>
 </tile>
 <tile id="43">
  <image width="352" height="128" source="props/mill_foot.png"/>
 </tile>
 <tile id="44">
  <image width="352" height="256" source="props/mill_cap.png"/>
 </tile>
 <tile id="45">
  <image width="352" height="128" source="props/mill_wall.png"/>
 </tile>
 <tile id="46">
  <image width="352" height="128" source="props/mill_wall_2.png"/>
 </tile>
 <tile id="47">
  <image width="352" height="128" source="props/mill_inside.png"/>
 </tile>
 <tile id="48">
  <image width="352" height="128" source="props/mill_inside_2.png"/>
 </tile>
 <tile id="49">
  <image width="128" height="12" source="props/beam.png"/>
 </tile>
 <tile id="50">
  <image width="18" height="128" source="props/shaft.png"/>
 </tile>
 <tile id="51">
  <image width="105" height="136" source="props/windmill.png"/>
  <animation>
   <frame tileid="51" duration="120"/>
   <frame tileid="2133" duration="120"/>
   <frame tileid="2134" duration="120"/>
   <frame tileid="2135" duration="120"/>
   <frame tileid="2136" duration="120"/>
   <frame tileid="2137" duration="120"/>
   <frame tileid="2138" duration="120"/>
   <frame tileid="2139" duration="120"/>
   <frame tileid="2140" duration="120"/>
   <frame tileid="2141" duration="120"/>
  </animation>
 </tile>
 <tile id="52">
  <image width="145" height="145" source="props/gear.png"/>
  <animation>
   <frame tileid="52" duration="130"/>
   <frame tileid="2165" duration="130"/>
   <frame tileid="2166" duration="130"/>
   <frame tileid="2167" duration="130"/>
   <frame tileid="2168" duration="130"/>
   <frame tileid="2169" duration="130"/>
   <frame tileid="2170" duration="130"/>
   <frame tileid="2171" duration="130"/>
   <frame tileid="2172" duration="130"/>
   <frame tileid="2173" duration="130"/>
   <frame tileid="2174" duration="130"/>
   <frame tileid="2175" duration="130"/>
   <frame tileid="2176" duration="130"/>
   <frame tileid="2177" duration="130"/>
   <frame tileid="2178" duration="130"/>
   <frame tileid="2179" duration="130"/>
   <frame tileid="2180" duration="130"/>
   <frame tileid="2181" duration="130"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="405" height="405" source="props/great_sails.png"/>
  <animation>
   <frame tileid="53" duration="110"/>
   <frame tileid="2197" duration="110"/>
   <frame tileid="2198" duration="110"/>
   <frame tileid="2199" duration="110"/>
   <frame tileid="2200" duration="110"/>
   <frame tileid="2201" duration="110"/>
   <frame tileid="2202" duration="110"/>
   <frame tileid="2203" duration="110"/>
   <frame tileid="2204" duration="110"/>
   <frame tileid="2205" duration="110"/>
   <frame tileid="2206" duration="110"/>
   <frame tileid="2207" duration="110"/>
   <frame tileid="2208" duration="110"/>
   <frame tileid="2209" duration="110"/>
   <frame tileid="2210" duration="110"/>
   <frame tileid="2211" duration="110"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="145" height="145" source="props/rose_window.png"/>
 </tile>
 <tile id="55">
  <image width="76" height="60" source="props/rack.png"/>
 </tile>
 <tile id="56">
  <image width="64" height="80" source="props/shelves.png"/>
 </tile>
 <tile id="57">
  <image width="76" height="78" source="props/copper.png"/>
  <animation>
   <frame tileid="57" duration="130"/>
   <frame tileid="2325" duration="130"/>
   <frame tileid="2326" duration="130"/>
   <frame tileid="2327" duration="130"/>
   <frame tileid="2328" duration="130"/>
   <frame tileid="2329" duration="130"/>
  </animation>
 </tile>
 <tile id="58">
  <image width="176" height="178" source="props/great_copper.png"/>
  <animation>
   <frame tileid="58" duration="130"/>
   <frame tileid="2357" duration="130"/>
   <frame tileid="2358" duration="130"/>
   <frame tileid="2359" duration="130"/>
   <frame tileid="2360" duration="130"/>
   <frame tileid="2361" duration="130"/>
  </animation>
 </tile>
 <tile id="59">
  <image width="44" height="56" source="props/steam.png"/>
  <animation>
   <frame tileid="59" duration="130"/>
   <frame tileid="2389" duration="130"/>
   <frame tileid="2390" duration="130"/>
   <frame tileid="2391" duration="130"/>
   <frame tileid="2392" duration="130"/>
   <frame tileid="2393" duration="130"/>
   <frame tileid="2394" duration="130"/>
   <frame tileid="2395" duration="130"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="231" height="184" source="props/giant_quilt.png"/>
  <animation>
   <frame tileid="60" duration="110"/>
   <frame tileid="2421" duration="110"/>
   <frame tileid="2422" duration="110"/>
   <frame tileid="2423" duration="110"/>
   <frame tileid="2424" duration="110"/>
   <frame tileid="2425" duration="110"/>
   <frame tileid="2426" duration="110"/>
   <frame tileid="2427" duration="110"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="243" height="112" source="props/long_sheets.png"/>
  <animation>
   <frame tileid="61" duration="110"/>
   <frame tileid="2453" duration="110"/>
   <frame tileid="2454" duration="110"/>
   <frame tileid="2455" duration="110"/>
   <frame tileid="2456" duration="110"/>
   <frame tileid="2457" duration="110"/>
   <frame tileid="2458" duration="110"/>
   <frame tileid="2459" duration="110"/>
  </animation>
 </tile>
 <tile id="62">
  <image width="182" height="96" source="props/tablecloths.png"/>
  <animation>
   <frame tileid="62" duration="110"/>
   <frame tileid="2485" duration="110"/>
   <frame tileid="2486" duration="110"/>
   <frame tileid="2487" duration="110"/>
   <frame tileid="2488" duration="110"/>
   <frame tileid="2489" duration="110"/>
   <frame tileid="2490" duration="110"/>
   <frame tileid="2491" duration="110"/>
  </animation>
 </tile>
 <tile id="63">
  <image width="13" height="336" source="props/mast.png"/>
 </tile>
 <tile id="64">
  <image width="128" height="368" source="props/townhouse_6a.png"/>
 </tile>
 <tile id="65">
  <image width="128" height="368" source="props/townhouse_6b.png"/>
 </tile>
 <tile id="66">
  <image width="160" height="368" source="props/townhouse_8a.png"/>
 </tile>
 <tile id="67">
  <image width="160" height="368" source="props/townhouse_8b.png"/>
 </tile>
 <tile id="68">
  <image width="192" height="368" source="props/townhouse_10a.png"/>
 </tile>
 <tile id="69">
  <image width="192" height="368" source="props/townhouse_10b.png"/>
 </tile>
 <tile id="70">
  <image width="96" height="96" source="props/spire.png"/>
 </tile>
 <tile id="71">
  <image width="64" height="80" source="props/gateway.png"/>
 </tile>
 <tile id="72">
  <image width="24" height="26" source="props/lantern.png"/>
 </tile>
 <tile id="73">
  <image width="144" height="44" source="props/festoon_9.png"/>
  <animation>
   <frame tileid="73" duration="240"/>
   <frame tileid="2837" duration="240"/>
   <frame tileid="2838" duration="240"/>
   <frame tileid="2839" duration="240"/>
  </animation>
 </tile>
 <tile id="74">
  <image width="240" height="44" source="props/festoon_15.png"/>
  <animation>
   <frame tileid="74" duration="240"/>
   <frame tileid="2869" duration="240"/>
   <frame tileid="2870" duration="240"/>
   <frame tileid="2871" duration="240"/>
  </animation>
 </tile>
 <tile id="75">
  <image width="48" height="400" source="props/stack_3.png"/>
 </tile>
 <tile id="76">
  <image width="64" height="400" source="props/stack_4.png"/>
 </tile>
 <tile id="77">
  <image width="80" height="400" source="props/stack_5.png"/>
 </tile>
 <tile id="78">
  <image width="64" height="128" source="props/turret.png"/>
 </tile>
 <tile id="79">
  <image width="64" height="128" source="props/clock_turret.png"/>
 </tile>
 <tile id="80">
  <image width="64" height="64" source="props/trestle.png"/>
 </tile>
 <tile id="81">
  <image width="16" height="16" source="props/deck.png"/>
 </tile>
 <tile id="82">
  <image width="16" height="16" source="props/deck_strap.png"/>
 </tile>
 <tile id="83">
  <image width="16" height="16" source="props/stanchion.png"/>
 </tile>
 <tile id="84">
  <image width="16" height="16" source="props/stanchion_strap.png"/>
 </tile>
 <tile id="85">
  <image width="16" height="16" source="props/pole.png"/>
 </tile>
 <tile id="86">
  <image width="16" height="16" source="props/spar.png"/>
 </tile>
 <tile id="87">
  <image width="16" height="16" source="props/spar_joint.png"/>
 </tile>
 <tile id="88">
  <image width="16" height="16" source="props/railing.png"/>
 </tile>
 <tile id="89">
  <image width="48" height="48" source="props/strut.png"/>
 </tile>
 <tile id="90">
  <image width="112" height="112" source="props/great_strut.png"/>
 </tile>
 <tile id="91">
  <image width="96" height="26" source="props/bunting.png"/>
  <animation>
   <frame tileid="91" duration="180"/>
   <frame tileid="3413" duration="180"/>
   <frame tileid="3414" duration="180"/>
   <frame tileid="3415" duration="180"/>
  </animation>
 </tile>
 <tile id="92">
  <image width="76" height="84" source="props/millstones.png"/>
  <animation>
   <frame tileid="92" duration="110"/>
   <frame tileid="3445" duration="110"/>
   <frame tileid="3446" duration="110"/>
   <frame tileid="3447" duration="110"/>
   <frame tileid="3448" duration="110"/>
   <frame tileid="3449" duration="110"/>
  </animation>
 </tile>
 <tile id="93">
  <image width="313" height="77" source="props/cloud_bank.png"/>
 </tile>
 <tile id="94">
  <image width="145" height="40" source="props/cloudlet.png"/>
 </tile>
 <tile id="95">
  <image width="64" height="64" source="props/glazed_wall_1.png"/>
 </tile>
 <tile id="96">
  <image width="64" height="64" source="props/glazed_wall_2.png"/>
 </tile>
 <tile id="97">
  <image width="64" height="64" source="props/glazed_wall_3.png"/>
 </tile>
 <tile id="98">
  <image width="64" height="64" source="props/brick_wall_1.png"/>
 </tile>
 <tile id="99">
  <image width="64" height="64" source="props/brick_wall_2.png"/>
 </tile>
 <tile id="100">
  <image width="64" height="64" source="props/brick_wall_3.png"/>
 </tile>
 <tile id="101">
  <image width="64" height="64" source="props/boarded_wall_1.png"/>
 </tile>
 <tile id="102">
  <image width="64" height="64" source="props/boarded_wall_2.png"/>
 </tile>
 <tile id="103">
  <image width="64" height="64" source="props/boarded_wall_3.png"/>
 </tile>
 <tile id="104">
  <image width="128" height="144" source="props/vault.png"/>
 </tile>
 <tile id="105">
  <image width="88" height="96" source="props/roundel.png"/>
 </tile>
 <tile id="106">
  <image width="232" height="184" source="props/gable.png"/>
 </tile>
 <tile id="107">
  <image width="160" height="256" source="props/rafters.png"/>
 </tile>
 <tile id="108">
  <image width="8" height="32" source="props/stilt.png"/>
 </tile>
 <tile id="109">
  <image width="33" height="56" source="props/lamp.png"/>
 </tile>
 <tile id="110">
  <image width="128" height="30" source="props/socks.png"/>
 </tile>
 <tile id="111">
  <image width="62" height="34" source="props/weights.png"/>
 </tile>
 <tile id="112">
  <image width="56" height="40" source="props/soap_rack.png"/>
 </tile>
 <tile id="113">
  <image width="48" height="32" source="props/linen_pile.png"/>
 </tile>
 <tile id="114">
  <image width="48" height="74" source="props/linen_tower.png"/>
 </tile>
 <tile id="115">
  <image width="64" height="10" source="props/pipe.png"/>
 </tile>
 <tile id="116">
  <image width="10" height="64" source="props/downpipe.png"/>
 </tile>
 <tile id="117">
  <image width="32" height="16" source="props/sheep_hole_2.png"/>
 </tile>
 <tile id="118">
  <image width="48" height="16" source="props/sheep_hole_3.png"/>
 </tile>
 <tile id="501">
  <image width="199" height="80" source="props/sheets.1.png"/>
 </tile>
 <tile id="502">
  <image width="199" height="80" source="props/sheets.2.png"/>
 </tile>
 <tile id="503">
  <image width="199" height="80" source="props/sheets.3.png"/>
 </tile>
 <tile id="504">
  <image width="199" height="80" source="props/sheets.4.png"/>
 </tile>
 <tile id="505">
  <image width="199" height="80" source="props/sheets.5.png"/>
 </tile>
 <tile id="506">
  <image width="199" height="80" source="props/sheets.6.png"/>
 </tile>
 <tile id="507">
  <image width="199" height="80" source="props/sheets.7.png"/>
 </tile>
 <tile id="533">
  <image width="152" height="80" source="props/quilts.1.png"/>
 </tile>
 <tile id="534">
  <image width="152" height="80" source="props/quilts.2.png"/>
 </tile>
 <tile id="535">
  <image width="152" height="80" source="props/quilts.3.png"/>
 </tile>
 <tile id="536">
  <image width="152" height="80" source="props/quilts.4.png"/>
 </tile>
 <tile id="537">
  <image width="152" height="80" source="props/quilts.5.png"/>
 </tile>
 <tile id="538">
  <image width="152" height="80" source="props/quilts.6.png"/>
 </tile>
 <tile id="539">
  <image width="152" height="80" source="props/quilts.7.png"/>
 </tile>
 <tile id="565">
  <image width="129" height="56" source="props/towels.1.png"/>
 </tile>
 <tile id="566">
  <image width="129" height="56" source="props/towels.2.png"/>
 </tile>
 <tile id="567">
  <image width="129" height="56" source="props/towels.3.png"/>
 </tile>
 <tile id="568">
  <image width="129" height="56" source="props/towels.4.png"/>
 </tile>
 <tile id="569">
  <image width="129" height="56" source="props/towels.5.png"/>
 </tile>
 <tile id="570">
  <image width="129" height="56" source="props/towels.6.png"/>
 </tile>
 <tile id="571">
  <image width="129" height="56" source="props/towels.7.png"/>
 </tile>
 <tile id="597">
  <image width="147" height="128" source="props/great_sheet.1.png"/>
 </tile>
 <tile id="598">
  <image width="147" height="128" source="props/great_sheet.2.png"/>
 </tile>
 <tile id="599">
  <image width="147" height="128" source="props/great_sheet.3.png"/>
 </tile>
 <tile id="600">
  <image width="147" height="128" source="props/great_sheet.4.png"/>
 </tile>
 <tile id="601">
  <image width="147" height="128" source="props/great_sheet.5.png"/>
 </tile>
 <tile id="602">
  <image width="147" height="128" source="props/great_sheet.6.png"/>
 </tile>
 <tile id="603">
  <image width="147" height="128" source="props/great_sheet.7.png"/>
 </tile>
 <tile id="629">
  <image width="183" height="70" source="props/hung_sheets.1.png"/>
 </tile>
 <tile id="630">
  <image width="183" height="70" source="props/hung_sheets.2.png"/>
 </tile>
 <tile id="631">
  <image width="183" height="70" source="props/hung_sheets.3.png"/>
 </tile>
 <tile id="632">
  <image width="183" height="70" source="props/hung_sheets.4.png"/>
 </tile>
 <tile id="633">
  <image width="183" height="70" source="props/hung_sheets.5.png"/>
 </tile>
 <tile id="634">
  <image width="183" height="70" source="props/hung_sheets.6.png"/>
 </tile>
 <tile id="635">
  <image width="183" height="70" source="props/hung_sheets.7.png"/>
 </tile>
 <tile id="1045">
  <image width="38" height="28" source="props/sheep.1.png"/>
 </tile>
 <tile id="1046">
  <image width="38" height="28" source="props/sheep.2.png"/>
 </tile>
 <tile id="1047">
  <image width="38" height="28" source="props/sheep.3.png"/>
 </tile>
 <tile id="1077">
  <image width="50" height="48" source="props/sunflowers.1.png"/>
 </tile>
 <tile id="1078">
  <image width="50" height="48" source="props/sunflowers.2.png"/>
 </tile>
 <tile id="1079">
  <image width="50" height="48" source="props/sunflowers.3.png"/>
 </tile>
 <tile id="1269">
  <image width="20" height="25" source="props/washerwoman.1.png"/>
 </tile>
 <tile id="1270">
  <image width="20" height="25" source="props/washerwoman.2.png"/>
 </tile>
 <tile id="1271">
  <image width="20" height="25" source="props/washerwoman.3.png"/>
 </tile>
 <tile id="1301">
  <image width="20" height="25" source="props/child.1.png"/>
 </tile>
 <tile id="1302">
  <image width="20" height="25" source="props/child.2.png"/>
 </tile>
 <tile id="1303">
  <image width="20" height="25" source="props/child.3.png"/>
 </tile>
 <tile id="1333">
  <image width="15" height="11" source="props/cat.1.png"/>
 </tile>
 <tile id="1365">
  <image width="40" height="28" source="props/flutter.1.png"/>
 </tile>
 <tile id="1366">
  <image width="40" height="28" source="props/flutter.2.png"/>
 </tile>
 <tile id="1367">
  <image width="40" height="28" source="props/flutter.3.png"/>
 </tile>
 <tile id="1368">
  <image width="40" height="28" source="props/flutter.4.png"/>
 </tile>
 <tile id="1369">
  <image width="40" height="28" source="props/flutter.5.png"/>
 </tile>
 <tile id="1370">
  <image width="40" height="28" source="props/flutter.6.png"/>
 </tile>
 <tile id="1371">
  <image width="40" height="28" source="props/flutter.7.png"/>
 </tile>
 <tile id="1372">
  <image width="40" height="28" source="props/flutter.8.png"/>
 </tile>
 <tile id="1373">
  <image width="40" height="28" source="props/flutter.9.png"/>
 </tile>
 <tile id="1374">
  <image width="40" height="28" source="props/flutter.10.png"/>
 </tile>
 <tile id="1375">
  <image width="40" height="28" source="props/flutter.11.png"/>
 </tile>
 <tile id="1376">
  <image width="40" height="28" source="props/flutter.12.png"/>
 </tile>
 <tile id="1377">
  <image width="40" height="28" source="props/flutter.13.png"/>
 </tile>
 <tile id="1378">
  <image width="40" height="28" source="props/flutter.14.png"/>
 </tile>
 <tile id="1379">
  <image width="40" height="28" source="props/flutter.15.png"/>
 </tile>
 <tile id="1525">
  <image width="144" height="192" source="props/dovecote.1.png"/>
 </tile>
 <tile id="1526">
  <image width="144" height="192" source="props/dovecote.2.png"/>
 </tile>
 <tile id="1527">
  <image width="144" height="192" source="props/dovecote.3.png"/>
 </tile>
 <tile id="1528">
  <image width="144" height="192" source="props/dovecote.4.png"/>
 </tile>
 <tile id="1529">
  <image width="144" height="192" source="props/dovecote.5.png"/>
 </tile>
 <tile id="1530">
  <image width="144" height="192" source="props/dovecote.6.png"/>
 </tile>
 <tile id="1531">
  <image width="144" height="192" source="props/dovecote.7.png"/>
 </tile>
 <tile id="1621">
  <image width="56" height="26" source="props/geese.1.png"/>
 </tile>
 <tile id="1622">
  <image width="56" height="26" source="props/geese.2.png"/>
 </tile>
 <tile id="1623">
  <image width="56" height="26" source="props/geese.3.png"/>
 </tile>
 <tile id="1653">
  <image width="56" height="66" source="props/scarecrow.1.png"/>
 </tile>
 <tile id="1654">
  <image width="56" height="66" source="props/scarecrow.2.png"/>
 </tile>
 <tile id="1655">
  <image width="56" height="66" source="props/scarecrow.3.png"/>
 </tile>
 <tile id="1656">
  <image width="56" height="66" source="props/scarecrow.4.png"/>
 </tile>
 <tile id="1657">
  <image width="56" height="66" source="props/scarecrow.5.png"/>
 </tile>
 <tile id="1685">
  <image width="52" height="40" source="props/skeps.1.png"/>
 </tile>
 <tile id="1686">
  <image width="52" height="40" source="props/skeps.2.png"/>
 </tile>
 <tile id="1687">
  <image width="52" height="40" source="props/skeps.3.png"/>
 </tile>
 <tile id="1688">
  <image width="52" height="40" source="props/skeps.4.png"/>
 </tile>
 <tile id="1689">
  <image width="52" height="40" source="props/skeps.5.png"/>
 </tile>
 <tile id="1690">
  <image width="52" height="40" source="props/skeps.6.png"/>
 </tile>
 <tile id="1691">
  <image width="52" height="40" source="props/skeps.7.png"/>
 </tile>
 <tile id="1749">
  <image width="52" height="26" source="props/lavender.1.png"/>
 </tile>
 <tile id="1750">
  <image width="52" height="26" source="props/lavender.2.png"/>
 </tile>
 <tile id="1751">
  <image width="52" height="26" source="props/lavender.3.png"/>
 </tile>
 <tile id="1781">
  <image width="112" height="64" source="props/fireflies.1.png"/>
 </tile>
 <tile id="1782">
  <image width="112" height="64" source="props/fireflies.2.png"/>
 </tile>
 <tile id="1783">
  <image width="112" height="64" source="props/fireflies.3.png"/>
 </tile>
 <tile id="1784">
  <image width="112" height="64" source="props/fireflies.4.png"/>
 </tile>
 <tile id="1785">
  <image width="112" height="64" source="props/fireflies.5.png"/>
 </tile>
 <tile id="1786">
  <image width="112" height="64" source="props/fireflies.6.png"/>
 </tile>
 <tile id="1787">
  <image width="112" height="64" source="props/fireflies.7.png"/>
 </tile>
 <tile id="1788">
  <image width="112" height="64" source="props/fireflies.8.png"/>
 </tile>
 <tile id="1789">
  <image width="112" height="64" source="props/fireflies.9.png"/>
 </tile>
 <tile id="1790">
  <image width="112" height="64" source="props/fireflies.10.png"/>
 </tile>
 <tile id="1791">
  <image width="112" height="64" source="props/fireflies.11.png"/>
 </tile>
 <tile id="1813">
  <image width="48" height="72" source="props/dust_devil.1.png"/>
 </tile>
 <tile id="1814">
  <image width="48" height="72" source="props/dust_devil.2.png"/>
 </tile>
 <tile id="1815">
  <image width="48" height="72" source="props/dust_devil.3.png"/>
 </tile>
 <tile id="1816">
  <image width="48" height="72" source="props/dust_devil.4.png"/>
 </tile>
 <tile id="1817">
  <image width="48" height="72" source="props/dust_devil.5.png"/>
 </tile>
 <tile id="1818">
  <image width="48" height="72" source="props/dust_devil.6.png"/>
 </tile>
 <tile id="1819">
  <image width="48" height="72" source="props/dust_devil.7.png"/>
 </tile>
 <tile id="2133">
  <image width="105" height="136" source="props/windmill.1.png"/>
 </tile>
 <tile id="2134">
  <image width="105" height="136" source="props/windmill.2.png"/>
 </tile>
 <tile id="2135">
  <image width="105" height="136" source="props/windmill.3.png"/>
 </tile>
 <tile id="2136">
  <image width="105" height="136" source="props/windmill.4.png"/>
 </tile>
 <tile id="2137">
  <image width="105" height="136" source="props/windmill.5.png"/>
 </tile>
 <tile id="2138">
  <image width="105" height="136" source="props/windmill.6.png"/>
 </tile>
 <tile id="2139">
  <image width="105" height="136" source="props/windmill.7.png"/>
 </tile>
 <tile id="2140">
  <image width="105" height="136" source="props/windmill.8.png"/>
 </tile>
 <tile id="2141">
  <image width="105" height="136" source="props/windmill.9.png"/>
 </tile>
 <tile id="2165">
  <image width="145" height="145" source="props/gear.1.png"/>
 </tile>
 <tile id="2166">
  <image width="145" height="145" source="props/gear.2.png"/>
 </tile>
 <tile id="2167">
  <image width="145" height="145" source="props/gear.3.png"/>
 </tile>
 <tile id="2168">
  <image width="145" height="145" source="props/gear.4.png"/>
 </tile>
 <tile id="2169">
  <image width="145" height="145" source="props/gear.5.png"/>
 </tile>
 <tile id="2170">
  <image width="145" height="145" source="props/gear.6.png"/>
 </tile>
 <tile id="2171">
  <image width="145" height="145" source="props/gear.7.png"/>
 </tile>
 <tile id="2172">
  <image width="145" height="145" source="props/gear.8.png"/>
 </tile>
 <tile id="2173">
  <image width="145" height="145" source="props/gear.9.png"/>
 </tile>
 <tile id="2174">
  <image width="145" height="145" source="props/gear.10.png"/>
 </tile>
 <tile id="2175">
  <image width="145" height="145" source="props/gear.11.png"/>
 </tile>
 <tile id="2176">
  <image width="145" height="145" source="props/gear.12.png"/>
 </tile>
 <tile id="2177">
  <image width="145" height="145" source="props/gear.13.png"/>
 </tile>
 <tile id="2178">
  <image width="145" height="145" source="props/gear.14.png"/>
 </tile>
 <tile id="2179">
  <image width="145" height="145" source="props/gear.15.png"/>
 </tile>
 <tile id="2180">
  <image width="145" height="145" source="props/gear.16.png"/>
 </tile>
 <tile id="2181">
  <image width="145" height="145" source="props/gear.17.png"/>
 </tile>
 <tile id="2197">
  <image width="405" height="405" source="props/great_sails.1.png"/>
 </tile>
 <tile id="2198">
  <image width="405" height="405" source="props/great_sails.2.png"/>
 </tile>
 <tile id="2199">
  <image width="405" height="405" source="props/great_sails.3.png"/>
 </tile>
 <tile id="2200">
  <image width="405" height="405" source="props/great_sails.4.png"/>
 </tile>
 <tile id="2201">
  <image width="405" height="405" source="props/great_sails.5.png"/>
 </tile>
 <tile id="2202">
  <image width="405" height="405" source="props/great_sails.6.png"/>
 </tile>
 <tile id="2203">
  <image width="405" height="405" source="props/great_sails.7.png"/>
 </tile>
 <tile id="2204">
  <image width="405" height="405" source="props/great_sails.8.png"/>
 </tile>
 <tile id="2205">
  <image width="405" height="405" source="props/great_sails.9.png"/>
 </tile>
 <tile id="2206">
  <image width="405" height="405" source="props/great_sails.10.png"/>
 </tile>
 <tile id="2207">
  <image width="405" height="405" source="props/great_sails.11.png"/>
 </tile>
 <tile id="2208">
  <image width="405" height="405" source="props/great_sails.12.png"/>
 </tile>
 <tile id="2209">
  <image width="405" height="405" source="props/great_sails.13.png"/>
 </tile>
 <tile id="2210">
  <image width="405" height="405" source="props/great_sails.14.png"/>
 </tile>
 <tile id="2211">
  <image width="405" height="405" source="props/great_sails.15.png"/>
 </tile>
 <tile id="2325">
  <image width="76" height="78" source="props/copper.1.png"/>
 </tile>
 <tile id="2326">
  <image width="76" height="78" source="props/copper.2.png"/>
 </tile>
 <tile id="2327">
  <image width="76" height="78" source="props/copper.3.png"/>
 </tile>
 <tile id="2328">
  <image width="76" height="78" source="props/copper.4.png"/>
 </tile>
 <tile id="2329">
  <image width="76" height="78" source="props/copper.5.png"/>
 </tile>
 <tile id="2357">
  <image width="176" height="178" source="props/great_copper.1.png"/>
 </tile>
 <tile id="2358">
  <image width="176" height="178" source="props/great_copper.2.png"/>
 </tile>
 <tile id="2359">
  <image width="176" height="178" source="props/great_copper.3.png"/>
 </tile>
 <tile id="2360">
  <image width="176" height="178" source="props/great_copper.4.png"/>
 </tile>
 <tile id="2361">
  <image width="176" height="178" source="props/great_copper.5.png"/>
 </tile>
 <tile id="2389">
  <image width="44" height="56" source="props/steam.1.png"/>
 </tile>
 <tile id="2390">
  <image width="44" height="56" source="props/steam.2.png"/>
 </tile>
 <tile id="2391">
  <image width="44" height="56" source="props/steam.3.png"/>
 </tile>
 <tile id="2392">
  <image width="44" height="56" source="props/steam.4.png"/>
 </tile>
 <tile id="2393">
  <image width="44" height="56" source="props/steam.5.png"/>
 </tile>
 <tile id="2394">
  <image width="44" height="56" source="props/steam.6.png"/>
 </tile>
 <tile id="2395">
  <image width="44" height="56" source="props/steam.7.png"/>
 </tile>
 <tile id="2421">
  <image width="231" height="184" source="props/giant_quilt.1.png"/>
 </tile>
 <tile id="2422">
  <image width="231" height="184" source="props/giant_quilt.2.png"/>
 </tile>
 <tile id="2423">
  <image width="231" height="184" source="props/giant_quilt.3.png"/>
 </tile>
 <tile id="2424">
  <image width="231" height="184" source="props/giant_quilt.4.png"/>
 </tile>
 <tile id="2425">
  <image width="231" height="184" source="props/giant_quilt.5.png"/>
 </tile>
 <tile id="2426">
  <image width="231" height="184" source="props/giant_quilt.6.png"/>
 </tile>
 <tile id="2427">
  <image width="231" height="184" source="props/giant_quilt.7.png"/>
 </tile>
 <tile id="2453">
  <image width="243" height="112" source="props/long_sheets.1.png"/>
 </tile>
 <tile id="2454">
  <image width="243" height="112" source="props/long_sheets.2.png"/>
 </tile>
 <tile id="2455">
  <image width="243" height="112" source="props/long_sheets.3.png"/>
 </tile>
 <tile id="2456">
  <image width="243" height="112" source="props/long_sheets.4.png"/>
 </tile>
 <tile id="2457">
  <image width="243" height="112" source="props/long_sheets.5.png"/>
 </tile>
 <tile id="2458">
  <image width="243" height="112" source="props/long_sheets.6.png"/>
 </tile>
 <tile id="2459">
  <image width="243" height="112" source="props/long_sheets.7.png"/>
 </tile>
 <tile id="2485">
  <image width="182" height="96" source="props/tablecloths.1.png"/>
 </tile>
 <tile id="2486">
  <image width="182" height="96" source="props/tablecloths.2.png"/>
 </tile>
 <tile id="2487">
  <image width="182" height="96" source="props/tablecloths.3.png"/>
 </tile>
 <tile id="2488">
  <image width="182" height="96" source="props/tablecloths.4.png"/>
 </tile>
 <tile id="2489">
  <image width="182" height="96" source="props/tablecloths.5.png"/>
 </tile>
 <tile id="2490">
  <image width="182" height="96" source="props/tablecloths.6.png"/>
 </tile>
 <tile id="2491">
  <image width="182" height="96" source="props/tablecloths.7.png"/>
 </tile>
 <tile id="2837">
  <image width="144" height="44" source="props/festoon_9.1.png"/>
 </tile>
 <tile id="2838">
  <image width="144" height="44" source="props/festoon_9.2.png"/>
 </tile>
 <tile id="2839">
  <image width="144" height="44" source="props/festoon_9.3.png"/>
 </tile>
 <tile id="2869">
  <image width="240" height="44" source="props/festoon_15.1.png"/>
 </tile>
 <tile id="2870">
  <image width="240" height="44" source="props/festoon_15.2.png"/>
 </tile>
 <tile id="2871">
  <image width="240" height="44" source="props/festoon_15.3.png"/>
 </tile>
 <tile id="3413">
  <image width="96" height="26" source="props/bunting.1.png"/>
 </tile>
 <tile id="3414">
  <image width="96" height="26" source="props/bunting.2.png"/>
 </tile>
 <tile id="3415">
  <image width="96" height="26" source="props/bunting.3.png"/>
 </tile>
 <tile id="3445">
  <image width="76" height="84" source="props/millstones.1.png"/>
 </tile>
 <tile id="3446">
  <image width="76" height="84" source="props/millstones.2.png"/>
 </tile>
 <tile id="3447">
  <image width="76" height="84" source="props/millstones.3.png"/>
 </tile>
 <tile id="3448">
  <image width="76" height="84" source="props/millstones.4.png"/>
 </tile>
 <tile id="3449">
  <image width="76" height="84" source="props/millstones.5.png"/>
 </tile>
</tileset>
