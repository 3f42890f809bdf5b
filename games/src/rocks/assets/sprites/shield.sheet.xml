<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x28" count="4" pivot="14,14">
 <animation name="glow" frames="0-3" fps="15" />
</sheet>
