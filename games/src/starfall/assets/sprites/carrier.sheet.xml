<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="52x48" count="4" pivot="26,24">
 <animation name="fly" frames="0-3" fps="7.5" />
</sheet>
