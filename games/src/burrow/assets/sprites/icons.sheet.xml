<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="15" pivot="8,8">
 <animation name="bomb" frames="0" />
 <animation name="tonic" frames="1" />
 <animation name="fang" frames="2" />
 <animation name="feather" frames="3" />
 <animation name="shell" frames="4" />
 <animation name="glowworm" frames="5" />
 <animation name="pebble" frames="6" />
 <animation name="volley" frames="7" />
 <animation name="haste" frames="8" />
 <animation name="boots" frames="9" />
 <animation name="flint" frames="10" />
 <animation name="heart" frames="11" />
 <animation name="claw" frames="12" />
 <animation name="burr" frames="13" />
 <animation name="bin" frames="14" />
</sheet>
