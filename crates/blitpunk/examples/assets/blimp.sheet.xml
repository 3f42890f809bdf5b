<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="56x40" count="3" pivot="28,20">
 <animation name="fly" frames="0-2" fps="20" />
</sheet>
