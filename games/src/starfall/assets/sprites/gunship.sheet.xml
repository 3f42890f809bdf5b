<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="36x32" count="4" pivot="18,16">
 <animation name="fly" frames="0-3" fps="10" />
</sheet>
