<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="20x20" count="4" pivot="10,10">
 <animation name="glow" frames="0-3" fps="10" />
</sheet>
