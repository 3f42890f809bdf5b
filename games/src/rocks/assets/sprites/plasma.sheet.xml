<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="10x10" count="4" pivot="5,5">
 <animation name="fly" frames="0-3" fps="20" />
</sheet>
