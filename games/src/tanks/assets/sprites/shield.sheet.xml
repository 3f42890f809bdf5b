<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="26x26" count="4" pivot="13,13">
 <animation name="glow" frames="0-3" fps="15" />
</sheet>
