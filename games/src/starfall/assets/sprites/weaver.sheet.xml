<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="30x26" count="4" pivot="15,13">
 <animation name="fly" frames="0-3" fps="10" />
</sheet>
