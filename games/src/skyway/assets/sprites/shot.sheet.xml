<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="12x5" count="2" pivot="6,2">
 <animation name="fly" frames="0-1" fps="20" />
</sheet>
