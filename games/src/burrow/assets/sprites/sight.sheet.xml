<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="11x11" count="1" pivot="5,5">
 <animation name="idle" frames="0" />
</sheet>
