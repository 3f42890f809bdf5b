<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="2" pivot="4,4">
 <animation name="pebble" frames="0" />
 <animation name="spit" frames="1" />
</sheet>
