<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="36x36" count="4" pivot="18,18">
 <animation name="glow" frames="0-3" fps="15" />
</sheet>
