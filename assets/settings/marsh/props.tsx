<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="marsh props" tilewidth="352" tileheight="272" tilecount="182" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="53" height="30" source="props/irises.png"/>
 </tile>
 <tile id="1">
  <image width="60" height="50" source="props/lotuses.png"/>
 </tile>
 <tile id="2">
  <image width="170" height="150" source="props/willow.png"/>
 </tile>
 <tile id="3">
  <image width="48" height="56" source="props/moss.png"/>
 </tile>
 <tile id="4">
  <image width="56" height="44" source="props/roots.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="20" source="props/toadstools.png"/>
 </tile>
 <tile id="6">
  <image width="60" height="34" source="props/reeds.png"/>
  <animation>
   <frame tileid="6" duration="280"/>
   <frame tileid="693" duration="280"/>
   <frame tileid="694" duration="280"/>
   <frame tileid="695" duration="280"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="81" height="66" source="props/tall_reeds.png"/>
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="725" duration="300"/>
   <frame tileid="726" duration="300"/>
   <frame tileid="727" duration="300"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="76" height="50" source="props/bulrushes.png"/>
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="757" duration="320"/>
   <frame tileid="758" duration="320"/>
   <frame tileid="759" duration="320"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="64" height="72" source="props/glow_lotus.png"/>
  <animation>
   <frame tileid="9" duration="200"/>
   <frame tileid="789" duration="200"/>
   <frame tileid="790" duration="200"/>
   <frame tileid="791" duration="200"/>
   <frame tileid="792" duration="200"/>
   <frame tileid="793" duration="200"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="158" height="140" source="props/mangrove.png"/>
 </tile>
 <tile id="11">
  <image width="91" height="84" source="props/sapling.png"/>
 </tile>
 <tile id="12">
  <image width="228" height="198" source="props/cypress.png"/>
 </tile>
 <tile id="13">
  <image width="82" height="32" source="props/jetty.png"/>
 </tile>
 <tile id="14">
  <image width="84" height="22" source="props/punt.png"/>
 </tile>
 <tile id="15">
  <image width="80" height="56" source="props/nets.png"/>
 </tile>
 <tile id="16">
  <image width="56" height="34" source="props/eel_traps.png"/>
 </tile>
 <tile id="17">
  <image width="96" height="34" source="props/lanterns.png"/>
 </tile>
 <tile id="18">
  <image width="64" height="20" source="props/rail.png"/>
 </tile>
 <tile id="19">
  <image width="16" height="32" source="props/pile.png"/>
 </tile>
 <tile id="20">
  <image width="48" height="32" source="props/stilts.png"/>
 </tile>
 <tile id="21">
  <image width="80" height="32" source="props/wide_stilts.png"/>
 </tile>
 <tile id="22">
  <image width="80" height="80" source="props/hut.png"/>
 </tile>
 <tile id="23">
  <image width="112" height="80" source="props/house.png"/>
 </tile>
 <tile id="24">
  <image width="80" height="80" source="props/lookout.png"/>
 </tile>
 <tile id="25">
  <image width="52" height="64" source="props/lantern_pole.png"/>
  <animation>
   <frame tileid="25" duration="360"/>
   <frame tileid="1301" duration="360"/>
   <frame tileid="1302" duration="360"/>
   <frame tileid="1303" duration="360"/>
  </animation>
 </tile>
 <tile id="26">
  <image width="72" height="64" source="props/pennant.png"/>
  <animation>
   <frame tileid="26" duration="130"/>
   <frame tileid="1333" duration="130"/>
   <frame tileid="1334" duration="130"/>
   <frame tileid="1335" duration="130"/>
   <frame tileid="1336" duration="130"/>
   <frame tileid="1337" duration="130"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="32" height="16" source="props/base.png"/>
 </tile>
 <tile id="28">
  <image width="32" height="32" source="props/shaft.png"/>
 </tile>
 <tile id="29">
  <image width="48" height="32" source="props/capital.png"/>
 </tile>
 <tile id="30">
  <image width="32" height="48" source="props/stump.png"/>
 </tile>
 <tile id="31">
  <image width="128" height="64" source="props/arch.png"/>
 </tile>
 <tile id="32">
  <image width="64" height="16" source="props/frieze.png"/>
 </tile>
 <tile id="33">
  <image width="64" height="64" source="props/panel.png"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="props/niche.png"/>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="props/lotus_mosaic.png"/>
 </tile>
 <tile id="36">
  <image width="128" height="64" source="props/catfish_mosaic.png"/>
 </tile>
 <tile id="37">
  <image width="80" height="128" source="props/shrine.png"/>
 </tile>
 <tile id="38">
  <image width="64" height="52" source="props/frog_statue.png"/>
 </tile>
 <tile id="39">
  <image width="50" height="96" source="props/nymph.png"/>
 </tile>
 <tile id="40">
  <image width="33" height="64" source="props/lamp.png"/>
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="1781" duration="260"/>
   <frame tileid="1782" duration="260"/>
   <frame tileid="1783" duration="260"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="34" height="34" source="props/amphora.png"/>
 </tile>
 <tile id="42">
  <image width="64" height="30" source="props/amphorae.png"/>
 </tile>
 <tile id="43">
  <image width="40" height="14" source="props/mussels.png"/>
 </tile>
 <tile id="44">
  <image width="34" height="30" source="props/weed.png"/>
  <animation>
   <frame tileid="44" duration="200"/>
   <frame tileid="1909" duration="200"/>
   <frame tileid="1910" duration="200"/>
   <frame tileid="1911" duration="200"/>
   <frame tileid="1912" duration="200"/>
   <frame tileid="1913" duration="200"/>
  </animation>
 </tile>
 <tile id="45">
  <image width="34" height="72" source="props/tall_weed.png"/>
  <animation>
   <frame tileid="45" duration="220"/>
   <frame tileid="1941" duration="220"/>
   <frame tileid="1942" duration="220"/>
   <frame tileid="1943" duration="220"/>
   <frame tileid="1944" duration="220"/>
   <frame tileid="1945" duration="220"/>
  </animation>
 </tile>
 <tile id="46">
  <image width="64" height="28" source="props/fish.png"/>
  <animation>
   <frame tileid="46" duration="240"/>
   <frame tileid="1973" duration="240"/>
   <frame tileid="1974" duration="240"/>
   <frame tileid="1975" duration="240"/>
   <frame tileid="1976" duration="240"/>
   <frame tileid="1977" duration="240"/>
   <frame tileid="1978" duration="240"/>
   <frame tileid="1979" duration="240"/>
   <frame tileid="1980" duration="240"/>
   <frame tileid="1981" duration="240"/>
   <frame tileid="1982" duration="240"/>
   <frame tileid="1983" duration="240"/>
   <frame tileid="1984" duration="240"/>
   <frame tileid="1985" duration="240"/>
   <frame tileid="1986" duration="240"/>
   <frame tileid="1987" duration="240"/>
  </animation>
 </tile>
 <tile id="47">
  <image width="44" height="50" source="props/heron.png"/>
  <animation>
   <frame tileid="47" duration="260"/>
   <frame tileid="2005" duration="260"/>
   <frame tileid="2006" duration="260"/>
   <frame tileid="2007" duration="260"/>
   <frame tileid="2008" duration="260"/>
   <frame tileid="2009" duration="260"/>
   <frame tileid="2010" duration="260"/>
   <frame tileid="2011" duration="260"/>
   <frame tileid="2012" duration="260"/>
   <frame tileid="2013" duration="260"/>
   <frame tileid="2014" duration="260"/>
   <frame tileid="2015" duration="260"/>
  </animation>
 </tile>
 <tile id="48">
  <image width="16" height="10" source="props/frog.png"/>
  <animation>
   <frame tileid="48" duration="220"/>
   <frame tileid="2037" duration="220"/>
   <frame tileid="2038" duration="220"/>
   <frame tileid="2039" duration="220"/>
   <frame tileid="2040" duration="220"/>
   <frame tileid="2041" duration="220"/>
  </animation>
 </tile>
 <tile id="49">
  <image width="64" height="40" source="props/dragonflies.png"/>
  <animation>
   <frame tileid="49" duration="110"/>
   <frame tileid="2069" duration="110"/>
   <frame tileid="2070" duration="110"/>
   <frame tileid="2071" duration="110"/>
   <frame tileid="2072" duration="110"/>
   <frame tileid="2073" duration="110"/>
   <frame tileid="2074" duration="110"/>
   <frame tileid="2075" duration="110"/>
   <frame tileid="2076" duration="110"/>
   <frame tileid="2077" duration="110"/>
   <frame tileid="2078" duration="110"/>
   <frame tileid="2079" duration="110"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="96" height="60" source="props/ferryman.png"/>
  <animation>
   <frame tileid="50" duration="480"/>
   <frame tileid="2101" duration="480"/>
   <frame tileid="2102" duration="480"/>
   <frame tileid="2103" duration="480"/>
  </animation>
 </tile>
 <tile id="51">
  <image width="128" height="20" source="props/fog_wisp.png"/>
  <animation>
   <frame tileid="51" duration="240"/>
   <frame tileid="2133" duration="240"/>
   <frame tileid="2134" duration="240"/>
   <frame tileid="2135" duration="240"/>
   <frame tileid="2136" duration="240"/>
   <frame tileid="2137" duration="240"/>
   <frame tileid="2138" duration="240"/>
   <frame tileid="2139" duration="240"/>
  </animation>
 </tile>
 <tile id="52">
  <image width="44" height="40" source="props/will_o_wisp.png"/>
  <animation>
   <frame tileid="52" duration="140"/>
   <frame tileid="2165" duration="140"/>
   <frame tileid="2166" duration="140"/>
   <frame tileid="2167" duration="140"/>
   <frame tileid="2168" duration="140"/>
   <frame tileid="2169" duration="140"/>
   <frame tileid="2170" duration="140"/>
   <frame tileid="2171" duration="140"/>
   <frame tileid="2172" duration="140"/>
   <frame tileid="2173" duration="140"/>
   <frame tileid="2174" duration="140"/>
   <frame tileid="2175" duration="140"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="304" height="240" source="props/stilt_village.png"/>
  <animation>
   <frame tileid="53" duration="160"/>
   <frame tileid="2197" duration="160"/>
   <frame tileid="2198" duration="160"/>
   <frame tileid="2199" duration="160"/>
  </animation>
 </tile>
 <tile id="54">
  <image width="224" height="192" source="props/frog_idol.png"/>
  <animation>
   <frame tileid="54" duration="100"/>
   <frame tileid="2229" duration="100"/>
   <frame tileid="2230" duration="100"/>
   <frame tileid="2231" duration="100"/>
   <frame tileid="2232" duration="100"/>
   <frame tileid="2233" duration="100"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="320" height="272" source="props/sluice_house.png"/>
  <animation>
   <frame tileid="55" duration="100"/>
   <frame tileid="2261" duration="100"/>
   <frame tileid="2262" duration="100"/>
   <frame tileid="2263" duration="100"/>
   <frame tileid="2264" duration="100"/>
   <frame tileid="2265" duration="100"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="352" height="240" source="props/water_gate.png"/>
  <animation>
   <frame tileid="56" duration="100"/>
   <frame tileid="2293" duration="100"/>
   <frame tileid="2294" duration="100"/>
   <frame tileid="2295" duration="100"/>
   <frame tileid="2296" duration="100"/>
   <frame tileid="2297" duration="100"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="224" height="240" source="props/heron_statue.png"/>
 </tile>
 <tile id="58">
  <image width="240" height="208" source="props/great_lotus.png"/>
  <animation>
   <frame tileid="58" duration="180"/>
   <frame tileid="2357" duration="180"/>
   <frame tileid="2358" duration="180"/>
   <frame tileid="2359" duration="180"/>
   <frame tileid="2360" duration="180"/>
   <frame tileid="2361" duration="180"/>
   <frame tileid="2362" duration="180"/>
   <frame tileid="2363" duration="180"/>
  </animation>
 </tile>
 <tile id="693">
  <image width="60" height="34" source="props/reeds.1.png"/>
 </tile>
 <tile id="694">
  <image width="60" height="34" source="props/reeds.2.png"/>
 </tile>
 <tile id="695">
  <image width="60" height="34" source="props/reeds.3.png"/>
 </tile>
 <tile id="725">
  <image width="81" height="66" source="props/tall_reeds.1.png"/>
 </tile>
 <tile id="726">
  <image width="81" height="66" source="props/tall_reeds.2.png"/>
 </tile>
 <tile id="727">
  <image width="81" height="66" source="props/tall_reeds.3.png"/>
 </tile>
 <tile id="757">
  <image width="76" height="50" source="props/bulrushes.1.png"/>
 </tile>
 <tile id="758">
  <image width="76" height="50" source="props/bulrushes.2.png"/>
 </tile>
 <tile id="759">
  <image width="76" height="50" source="props/bulrushes.3.png"/>
 </tile>
 <tile id="789">
  <image width="64" height="72" source="props/glow_lotus.1.png"/>
 </tile>
 <tile id="790">
  <image width="64" height="72" source="props/glow_lotus.2.png"/>
 </tile>
 <tile id="791">
  <image width="64" height="72" source="props/glow_lotus.3.png"/>
 </tile>
 <tile id="792">
  <image width="64" height="72" source="props/glow_lotus.4.png"/>
 </tile>
 <tile id="793">
  <image width="64" height="72" source="props/glow_lotus.5.png"/>
 </tile>
 <tile id="1301">
  <image width="52" height="64" source="props/lantern_pole.1.png"/>
 </tile>
 <tile id="1302">
  <image width="52" height="64" source="props/lantern_pole.2.png"/>
 </tile>
 <tile id="1303">
  <image width="52" height="64" source="props/lantern_pole.3.png"/>
 </tile>
 <tile id="1333">
  <image width="72" height="64" source="props/pennant.1.png"/>
 </tile>
 <tile id="1334">
  <image width="72" height="64" source="props/pennant.2.png"/>
 </tile>
 <tile id="1335">
  <image width="72" height="64" source="props/pennant.3.png"/>
 </tile>
 <tile id="1336">
  <image width="72" height="64" source="props/pennant.4.png"/>
 </tile>
 <tile id="1337">
  <image width="72" height="64" source="props/pennant.5.png"/>
 </tile>
 <tile id="1781">
  <image width="33" height="64" source="props/lamp.1.png"/>
 </tile>
 <tile id="1782">
  <image width="33" height="64" source="props/lamp.2.png"/>
 </tile>
 <tile id="1783">
  <image width="33" height="64" source="props/lamp.3.png"/>
 </tile>
 <tile id="1909">
  <image width="34" height="30" source="props/weed.1.png"/>
 </tile>
 <tile id="1910">
  <image width="34" height="30" source="props/weed.2.png"/>
 </tile>
 <tile id="1911">
  <image width="34" height="30" source="props/weed.3.png"/>
 </tile>
 <tile id="1912">
  <image width="34" height="30" source="props/weed.4.png"/>
 </tile>
 <tile id="1913">
  <image width="34" height="30" source="props/weed.5.png"/>
 </tile>
 <tile id="1941">
  <image width="34" height="72" source="props/tall_weed.1.png"/>
 </tile>
 <tile id="1942">
  <image width="34" height="72" source="props/tall_weed.2.png"/>
 </tile>
 <tile id="1943">
  <image width="34" height="72" source="props/tall_weed.3.png"/>
 </tile>
 <tile id="1944">
  <image width="34" height="72" source="props/tall_weed.4.png"/>
 </tile>
 <tile id="1945">
  <image width="34" height="72" source="props/tall_weed.5.png"/>
 </tile>
 <tile id="1973">
  <image width="64" height="28" source="props/fish.1.png"/>
 </tile>
 <tile id="1974">
  <image width="64" height="28" source="props/fish.2.png"/>
 </tile>
 <tile id="1975">
  <image width="64" height="28" source="props/fish.3.png"/>
 </tile>
 <tile id="1976">
  <image width="64" height="28" source="props/fish.4.png"/>
 </tile>
 <tile id="1977">
  <image width="64" height="28" source="props/fish.5.png"/>
 </tile>
 <tile id="1978">
  <image width="64" height="28" source="props/fish.6.png"/>
 </tile>
 <tile id="1979">
  <image width="64" height="28" source="props/fish.7.png"/>
 </tile>
 <tile id="1980">
  <image width="64" height="28" source="props/fish.8.png"/>
 </tile>
 <tile id="1981">
  <image width="64" height="28" source="props/fish.9.png"/>
 </tile>
 <tile id="1982">
  <image width="64" height="28" source="props/fish.10.png"/>
 </tile>
 <tile id="1983">
  <image width="64" height="28" source="props/fish.11.png"/>
 </tile>
 <tile id="1984">
  <image width="64" height="28" source="props/fish.12.png"/>
 </tile>
 <tile id="1985">
  <image width="64" height="28" source="props/fish.13.png"/>
 </tile>
 <tile id="1986">
  <image width="64" height="28" source="props/fish.14.png"/>
 </tile>
 <tile id="1987">
  <image width="64" height="28" source="props/fish.15.png"/>
 </tile>
 <tile id="2005">
  <image width="44" height="50" source="props/heron.1.png"/>
 </tile>
 <tile id="2006">
  <image width="44" height="50" source="props/heron.2.png"/>
 </tile>
 <tile id="2007">
  <image width="44" height="50" source="props/heron.3.png"/>
 </tile>
 <tile id="2008">
  <image width="44" height="50" source="props/heron.4.png"/>
 </tile>
 <tile id="2009">
  <image width="44" height="50" source="props/heron.5.png"/>
 </tile>
 <tile id="2010">
  <image width="44" height="50" source="props/heron.6.png"/>
 </tile>
 <tile id="2011">
  <image width="44" height="50" source="props/heron.7.png"/>
 </tile>
 <tile id="2012">
  <image width="44" height="50" source="props/heron.8.png"/>
 </tile>
 <tile id="2013">
  <image width="44" height="50" source="props/heron.9.png"/>
 </tile>
 <tile id="2014">
  <image width="44" height="50" source="props/heron.10.png"/>
 </tile>
 <tile id="2015">
  <image width="44" height="50" source="props/heron.11.png"/>
 </tile>
 <tile id="2037">
  <image width="16" height="10" source="props/frog.1.png"/>
 </tile>
 <tile id="2038">
  <image width="16" height="10" source="props/frog.2.png"/>
 </tile>
 <tile id="2039">
  <image width="16" height="10" source="props/frog.3.png"/>
 </tile>
 <tile id="2040">
  <image width="16" height="10" source="props/frog.4.png"/>
 </tile>
 <tile id="2041">
  <image width="16" height="10" source="props/frog.5.png"/>
 </tile>
 <tile id="2069">
  <image width="64" height="40" source="props/dragonflies.1.png"/>
 </tile>
 <tile id="2070">
  <image width="64" height="40" source="props/dragonflies.2.png"/>
 </tile>
 <tile id="2071">
  <image width="64" height="40" source="props/dragonflies.3.png"/>
 </tile>
 <tile id="2072">
  <image width="64" height="40" source="props/dragonflies.4.png"/>
 </tile>
 <tile id="2073">
  <image width="64" height="40" source="props/dragonflies.5.png"/>
 </tile>
 <tile id="2074">
  <image width="64" height="40" source="props/dragonflies.6.png"/>
 </tile>
 <tile id="2075">
  <image width="64" height="40" source="props/dragonflies.7.png"/>
 </tile>
 <tile id="2076">
  <image width="64" height="40" source="props/dragonflies.8.png"/>
 </tile>
 <tile id="2077">
  <image width="64" height="40" source="props/dragonflies.9.png"/>
 </tile>
 <tile id="2078">
  <image width="64" height="40" source="props/dragonflies.10.png"/>
 </tile>
 <tile id="2079">
  <image width="64" height="40" source="props/dragonflies.11.png"/>
 </tile>
 <tile id="2101">
  <image width="96" height="60" source="props/ferryman.1.png"/>
 </tile>
 <tile id="2102">
  <image width="96" height="60" source="props/ferryman.2.png"/>
 </tile>
 <tile id="2103">
  <image width="96" height="60" source="props/ferryman.3.png"/>
 </tile>
 <tile id="2133">
  <image width="128" height="20" source="props/fog_wisp.1.png"/>
 </tile>
 <tile id="2134">
  <image width="128" height="20" source="props/fog_wisp.2.png"/>
 </tile>
 <tile id="2135">
  <image width="128" height="20" source="props/fog_wisp.3.png"/>
 </tile>
 <tile id="2136">
  <image width="128" height="20" source="props/fog_wisp.4.png"/>
 </tile>
 <tile id="2137">
  <image width="128" height="20" source="props/fog_wisp.5.png"/>
 </tile>
 <tile id="2138">
  <image width="128" height="20" source="props/fog_wisp.6.png"/>
 </tile>
 <tile id="2139">
  <image width="128" height="20" source="props/fog_wisp.7.png"/>
 </tile>
 <tile id="2165">
  <image width="44" height="40" source="props/will_o_wisp.1.png"/>
 </tile>
 <tile id="2166">
  <image width="44" height="40" source="props/will_o_wisp.2.png"/>
 </tile>
 <tile id="2167">
  <image width="44" height="40" source="props/will_o_wisp.3.png"/>
 </tile>
 <tile id="2168">
  <image width="44" height="40" source="props/will_o_wisp.4.png"/>
 </tile>
 <tile id="2169">
  <image width="44" height="40" source="props/will_o_wisp.5.png"/>
 </tile>
 <tile id="2170">
  <image width="44" height="40" source="props/will_o_wisp.6.png"/>
 </tile>
 <tile id="2171">
  <image width="44" height="40" source="props/will_o_wisp.7.png"/>
 </tile>
 <tile id="2172">
  <image width="44" height="40" source="props/will_o_wisp.8.png"/>
 </tile>
 <tile id="2173">
  <image width="44" height="40" source="props/will_o_wisp.9.png"/>
 </tile>
 <tile id="2174">
  <image width="44" height="40" source="props/will_o_wisp.10.png"/>
 </tile>
 <tile id="2175">
  <image width="44" height="40" source="props/will_o_wisp.11.png"/>
 </tile>
 <tile id="2197">
  <image width="304" height="240" source="props/stilt_village.1.png"/>
 </tile>
 <tile id="2198">
  <image width="304" height="240" source="props/stilt_village.2.png"/>
 </tile>
 <tile id="2199">
  <image width="304" height="240" source="props/stilt_village.3.png"/>
 </tile>
 <tile id="2229">
  <image width="224" height="192" source="props/frog_idol.1.png"/>
 </tile>
 <tile id="2230">
  <image width="224" height="192" source="props/frog_idol.2.png"/>
 </tile>
 <tile id="2231">
  <image width="224" height="192" source="props/frog_idol.3.png"/>
 </tile>
 <tile id="2232">
  <image width="224" height="192" source="props/frog_idol.4.png"/>
 </tile>
 <tile id="2233">
  <image width="224" height="192" source="props/frog_idol.5.png"/>
 </tile>
 <tile id="2261">
  <image width="320" height="272" source="props/sluice_house.1.png"/>
 </tile>
 <tile id="2262">
  <image width="320" height="272" source="props/sluice_house.2.png"/>
 </tile>
 <tile id="2263">
  <image width="320" height="272" source="props/sluice_house.3.png"/>
 </tile>
 <tile id="2264">
  <image width="320" height="272" source="props/sluice_house.4.png"/>
 </tile>
 <tile id="2265">
  <image width="320" height="272" source="props/sluice_house.5.png"/>
 </tile>
 <tile id="2293">
  <image width="352" height="240" source="props/water_gate.1.png"/>
 </tile>
 <tile id="2294">
  <image width="352" height="240" source="props/water_gate.2.png"/>
 </tile>
 <tile id="2295">
  <image width="352" height="240" source="props/water_gate.3.png"/>
 </tile>
 <tile id="2296">
  <image width="352" height="240" source="props/water_gate.4.png"/>
 </tile>
 <tile id="2297">
  <image width="352" height="240" source="props/water_gate.5.png"/>
 </tile>
 <tile id="2357">
  <image width="240" height="208" source="props/great_lotus.1.png"/>
 </tile>
 <tile id="2358">
  <image width="240" height="208" source="props/great_lotus.2.png"/>
 </tile>
 <tile id="2359">
  <image width="240" height="208" source="props/great_lotus.3.png"/>
 </tile>
 <tile id="2360">
  <image width="240" height="208" source="props/great_lotus.4.png"/>
 </tile>
 <tile id="2361">
  <image width="240" height="208" source="props/great_lotus.5.png"/>
 </tile>
 <tile id="2362">
  <image width="240" height="208" source="props/great_lotus.6.png"/>
 </tile>
 <tile id="2363">
  <image width="240" height="208" source="props/great_lotus.7.png"/>
 </tile>
</tileset>
