<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="8x8" count="2" pivot="4,4">
 <animation name="fly" frames="0-1" fps="15" />
</sheet>
