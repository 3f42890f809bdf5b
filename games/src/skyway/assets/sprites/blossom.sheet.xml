<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="1" pivot="16,32">
 <animation name="idle" frames="0" />
</sheet>
