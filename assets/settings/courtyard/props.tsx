<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="courtyard props" tilewidth="480" tileheight="352" tilecount="92" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="232" height="232" source="props/gatehouse.png"/>
 </tile>
 <tile id="1">
  <image width="244" height="180" source="props/keep.png"/>
 </tile>
 <tile id="2">
  <image width="78" height="248" source="props/tower.png"/>
 </tile>
 <tile id="3">
  <image width="58" height="150" source="props/turret.png"/>
 </tile>
 <tile id="4">
  <image width="132" height="52" source="props/parapet.png"/>
 </tile>
 <tile id="5">
  <image width="92" height="52" source="props/parapet_short.png"/>
 </tile>
 <tile id="6">
  <image width="212" height="128" source="props/stables.png"/>
 </tile>
 <tile id="7">
  <image width="192" height="224" source="props/barbican.png"/>
 </tile>
 <tile id="8">
  <image width="212" height="124" source="props/barbican_roof.png"/>
 </tile>
 <tile id="9">
  <image width="224" height="352" source="props/belfry.png"/>
 </tile>
 <tile id="10">
  <image width="244" height="124" source="props/belfry_roof.png"/>
 </tile>
 <tile id="11">
  <image width="480" height="112" source="props/undercroft.png"/>
 </tile>
 <tile id="12">
  <image width="400" height="160" source="props/cellar.png"/>
 </tile>
 <tile id="13">
  <image width="240" height="128" source="props/bathroom.png"/>
 </tile>
 <tile id="14">
  <image width="96" height="96" source="props/shaft.png"/>
 </tile>
 <tile id="15">
  <image width="56" height="52" source="props/culvert.png"/>
 </tile>
 <tile id="16">
  <image width="28" height="41" source="props/drape.png"/>
 </tile>
 <tile id="17">
  <image width="160" height="136" source="props/cherry.png"/>
 </tile>
 <tile id="18">
  <image width="200" height="170" source="props/cherry_old.png"/>
 </tile>
 <tile id="19">
  <image width="112" height="95" source="props/cherry_young.png"/>
 </tile>
 <tile id="20">
  <image width="152" height="129" source="props/orange.png"/>
 </tile>
 <tile id="21">
  <image width="112" height="95" source="props/orange_young.png"/>
 </tile>
 <tile id="22">
  <image width="36" height="108" source="props/cypress.png"/>
 </tile>
 <tile id="23">
  <image width="104" height="32" source="props/hedge.png"/>
 </tile>
 <tile id="24">
  <image width="52" height="32" source="props/bush.png"/>
 </tile>
 <tile id="25">
  <image width="34" height="62" source="props/topiary.png"/>
 </tile>
 <tile id="26">
  <image width="116" height="124" source="props/rose_arch.png"/>
 </tile>
 <tile id="27">
  <image width="40" height="18" source="props/flowers.png"/>
 </tile>
 <tile id="28">
  <image width="40" height="18" source="props/posies.png"/>
 </tile>
 <tile id="29">
  <image width="104" height="92" source="props/fountain.png"/>
 </tile>
 <tile id="30">
  <image width="64" height="116" source="props/statue.png"/>
 </tile>
 <tile id="31">
  <image width="30" height="68" source="props/lamp.png"/>
 </tile>
 <tile id="32">
  <image width="64" height="76" source="props/well.png"/>
 </tile>
 <tile id="33">
  <image width="76" height="44" source="props/cart.png"/>
 </tile>
 <tile id="34">
  <image width="42" height="42" source="props/barrels.png"/>
 </tile>
 <tile id="35">
  <image width="46" height="44" source="props/washtub.png"/>
 </tile>
 <tile id="36">
  <image width="72" height="52" source="props/dummy.png"/>
 </tile>
 <tile id="37">
  <image width="40" height="150" source="props/dovecote.png"/>
 </tile>
 <tile id="38">
  <image width="77" height="66" source="props/alcove.png"/>
 </tile>
 <tile id="39">
  <image width="9" height="128" source="props/pole.png"/>
 </tile>
 <tile id="40">
  <image width="11" height="18" source="props/torch.png"/>
  <animation>
   <frame tileid="40" duration="90"/>
   <frame tileid="1781" duration="90"/>
   <frame tileid="1782" duration="90"/>
   <frame tileid="1783" duration="90"/>
   <frame tileid="1784" duration="90"/>
   <frame tileid="1785" duration="90"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="26" height="43" source="props/banner.png"/>
  <animation>
   <frame tileid="41" duration="170"/>
   <frame tileid="1813" duration="170"/>
   <frame tileid="1814" duration="170"/>
   <frame tileid="1815" duration="170"/>
   <frame tileid="1816" duration="170"/>
   <frame tileid="1817" duration="170"/>
  </animation>
 </tile>
 <tile id="42">
  <image width="16" height="10" source="props/pennant.png"/>
  <animation>
   <frame tileid="42" duration="110"/>
   <frame tileid="1845" duration="110"/>
   <frame tileid="1846" duration="110"/>
   <frame tileid="1847" duration="110"/>
   <frame tileid="1848" duration="110"/>
   <frame tileid="1849" duration="110"/>
  </animation>
 </tile>
 <tile id="43">
  <image width="160" height="64" source="props/bunting.png"/>
  <animation>
   <frame tileid="43" duration="190"/>
   <frame tileid="1877" duration="190"/>
   <frame tileid="1878" duration="190"/>
   <frame tileid="1879" duration="190"/>
  </animation>
 </tile>
 <tile id="44">
  <image width="124" height="76" source="props/washing.png"/>
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="1909" duration="170"/>
   <frame tileid="1910" duration="170"/>
   <frame tileid="1911" duration="170"/>
   <frame tileid="1912" duration="170"/>
   <frame tileid="1913" duration="170"/>
  </animation>
 </tile>
 <tile id="45">
  <image width="104" height="92" source="props/fountain_water.png"/>
  <animation>
   <frame tileid="45" duration="90"/>
   <frame tileid="1941" duration="90"/>
   <frame tileid="1942" duration="90"/>
   <frame tileid="1943" duration="90"/>
   <frame tileid="1944" duration="90"/>
   <frame tileid="1945" duration="90"/>
  </animation>
 </tile>
 <tile id="46">
  <image width="40" height="28" source="props/flutter.png"/>
  <animation>
   <frame tileid="46" duration="130"/>
   <frame tileid="1973" duration="130"/>
   <frame tileid="1974" duration="130"/>
   <frame tileid="1975" duration="130"/>
   <frame tileid="1976" duration="130"/>
   <frame tileid="1977" duration="130"/>
   <frame tileid="1978" duration="130"/>
   <frame tileid="1979" duration="130"/>
   <frame tileid="1980" duration="130"/>
   <frame tileid="1981" duration="130"/>
   <frame tileid="1982" duration="130"/>
   <frame tileid="1983" duration="130"/>
   <frame tileid="1984" duration="130"/>
   <frame tileid="1985" duration="130"/>
   <frame tileid="1986" duration="130"/>
   <frame tileid="1987" duration="130"/>
  </animation>
 </tile>
 <tile id="47">
  <image width="16" height="18" source="props/pony.png"/>
  <animation>
   <frame tileid="47" duration="900"/>
   <frame tileid="2005" duration="900"/>
  </animation>
 </tile>
 <tile id="1781">
  <image width="11" height="18" source="props/torch.1.png"/>
 </tile>
 <tile id="1782">
  <image width="11" height="18" source="props/torch.2.png"/>
 </tile>
 <tile id="1783">
  <image width="11" height="18" source="props/torch.3.png"/>
 </tile>
 <tile id="1784">
  <image width="11" height="18" source="props/torch.4.png"/>
 </tile>
 <tile id="1785">
  <image width="11" height="18" source="props/torch.5.png"/>
 </tile>
 <tile id="1813">
  <image width="26" height="43" source="props/banner.1.png"/>
 </tile>
 <tile id="1814">
  <image width="26" height="43" source="props/banner.2.png"/>
 </tile>
 <tile id="1815">
  <image width="26" height="43" source="props/banner.3.png"/>
 </tile>
 <tile id="1816">
  <image width="26" height="43" source="props/banner.4.png"/>
 </tile>
 <tile id="1817">
  <image width="26" height="43" source="props/banner.5.png"/>
 </tile>
 <tile id="1845">
  <image width="16" height="10" source="props/pennant.1.png"/>
 </tile>
 <tile id="1846">
  <image width="16" height="10" source="props/pennant.2.png"/>
 </tile>
 <tile id="1847">
  <image width="16" height="10" source="props/pennant.3.png"/>
 </tile>
 <tile id="1848">
  <image width="16" height="10" source="props/pennant.4.png"/>
 </tile>
 <tile id="1849">
  <image width="16" height="10" source="props/pennant.5.png"/>
 </tile>
 <tile id="1877">
  <image width="160" height="64" source="props/bunting.1.png"/>
 </tile>
 <tile id="1878">
  <image width="160" height="64" source="props/bunting.2.png"/>
 </tile>
 <tile id="1879">
  <image width="160" height="64" source="props/bunting.3.png"/>
 </tile>
 <tile id="1909">
  <image width="124" height="76" source="props/washing.1.png"/>
 </tile>
 <tile id="1910">
  <image width="124" height="76" source="props/washing.2.png"/>
 </tile>
 <tile id="1911">
  <image width="124" height="76" source="props/washing.3.png"/>
 </tile>
 <tile id="1912">
  <image width="124" height="76" source="props/washing.4.png"/>
 </tile>
 <tile id="1913">
  <image width="124" height="76" source="props/washing.5.png"/>
 </tile>
 <tile id="1941">
  <image width="104" height="92" source="props/fountain_water.1.png"/>
 </tile>
 <tile id="1942">
  <image width="104" height="92" source="props/fountain_water.2.png"/>
 </tile>
 <tile id="1943">
  <image width="104" height="92" source="props/fountain_water.3.png"/>
 </tile>
 <tile id="1944">
  <image width="104" height="92" source="props/fountain_water.4.png"/>
 </tile>
 <tile id="1945">
  <image width="104" height="92" source="props/fountain_water.5.png"/>
 </tile>
 <tile id="1973">
  <image width="40" height="28" source="props/flutter.1.png"/>
 </tile>
 <tile id="1974">
  <image width="40" height="28" source="props/flutter.2.png"/>
 </tile>
 <tile id="1975">
  <image width="40" height="28" source="props/flutter.3.png"/>
 </tile>
 <tile id="1976">
  <image width="40" height="28" source="props/flutter.4.png"/>
 </tile>
 <tile id="1977">
  <image width="40" height="28" source="props/flutter.5.png"/>
 </tile>
 <tile id="1978">
  <image width="40" height="28" source="props/flutter.6.png"/>
 </tile>
 <tile id="1979">
  <image width="40" height="28" source="props/flutter.7.png"/>
 </tile>
 <tile id="1980">
  <image width="40" height="28" source="props/flutter.8.png"/>
 </tile>
 <tile id="1981">
  <image width="40" height="28" source="props/flutter.9.png"/>
 </tile>
 <tile id="1982">
  <image width="40" height="28" source="props/flutter.10.png"/>
 </tile>
 <tile id="1983">
  <image width="40" height="28" source="props/flutter.11.png"/>
 </tile>
 <tile id="1984">
  <image width="40" height="28" source="props/flutter.12.png"/>
 </tile>
 <tile id="1985">
  <image width="40" height="28" source="props/flutter.13.png"/>
 </tile>
 <tile id="1986">
  <image width="40" height="28" source="props/flutter.14.png"/>
 </tile>
 <tile id="1987">
  <image width="40" height="28" source="props/flutter.15.png"/>
 </tile>
 <tile id="2005">
  <image width="16" height="18" source="props/pony.1.png"/>
 </tile>
</tileset>
