<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="26x22" count="1" pivot="13,14">
 <animation name="idle" frames="0" />
</sheet>
