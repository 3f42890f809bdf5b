<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="20x32" count="6" pivot="10,16">
 <animation name="fly" frames="0-5" fps="6" />
</sheet>
