<?xml version='1.0' encoding='UTF-8'?>
<sheet>
 <slice name="panel" at="0,0" size="12x12" border="4" />
 <slice name="button" at="12,0" size="12x12" border="4" />
 <slice name="button-pressed" at="24,0" size="12x12" border="4" />
 <slice name="button-disabled" at="36,0" size="12x12" border="4" />
 <slice name="tab" at="48,0" size="12x12" border="4" />
 <slice name="tab-open" at="60,0" size="12x12" border="4" />
 <slice name="field" at="72,0" size="12x12" border="4" />
</sheet>
