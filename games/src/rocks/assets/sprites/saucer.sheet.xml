<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="30x20" count="6" pivot="15,10">
 <animation name="fly" frames="0-5" fps="15" />
</sheet>
