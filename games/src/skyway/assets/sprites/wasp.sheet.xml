<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="22x20" count="2" pivot="11,10">
 <animation name="fly" frames="0-1" fps="30" />
</sheet>
