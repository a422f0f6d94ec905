<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="input" type="Parameter" version="opset1">
			<data shape="?,3,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="input">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="scalar_tensor_default_35" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_35" />
			</output>
		</layer>
		<layer id="2" name="pipeline.decision.ignore.inspected" type="Const" version="opset1">
			<data element_type="boolean" shape="64, 96" offset="4" size="6144" />
			<output>
				<port id="0" precision="BOOL" names="pipeline.decision.ignore.inspected">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="cat_12" type="Const" version="opset1">
			<data element_type="f32" shape="64, 69" offset="6148" size="17664" />
			<output>
				<port id="0" precision="FP32" names="cat_12">
					<dim>64</dim>
					<dim>69</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_334" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="val_76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23816" size="8" />
			<output>
				<port id="0" precision="I64" names="val_76">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="ShapeOf_15709" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_15710" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_15711" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="9" name="Gather_15712" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="val_1">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="node_Concat_79" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_79">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="node_ConstantOfShape_80" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_80">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="add" type="Const" version="opset1">
			<data element_type="i64" shape="64" offset="23840" size="512" />
			<output>
				<port id="0" precision="I64" names="add">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Squeeze_15715" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_59" />
			</output>
		</layer>
		<layer id="14" name="node_mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="val_36" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" names="val_36">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="node_unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="val_10" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" names="val_10" />
			</output>
		</layer>
		<layer id="18" name="val_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23816" size="8" />
			<output>
				<port id="0" precision="I64" names="val_4" />
			</output>
		</layer>
		<layer id="19" name="node_sym_max" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max" />
			</output>
		</layer>
		<layer id="20" name="node_mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_2" />
			</output>
		</layer>
		<layer id="21" name="node_sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sub">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="node_clamp" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Constant_14731" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="node_Div_22" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_22">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Constant_14732" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="node_Less_14" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_14">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_14733" type="Const" version="opset1">
			<data element_type="boolean" shape="1, 1" offset="24368" size="1" />
			<output>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="node_Equal_17" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_17">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_14734" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="node_Mod_18" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_18">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="node_Cast_19" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_19">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="node_And_20" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_20">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="node_Cast_21" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_21">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="node_floor_divide" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="val_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" names="val_13" />
			</output>
		</layer>
		<layer id="36" name="node_floordiv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="floordiv" />
			</output>
		</layer>
		<layer id="37" name="node_add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_1" />
			</output>
		</layer>
		<layer id="38" name="val_24" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" names="val_24" />
			</output>
		</layer>
		<layer id="39" name="node_arange_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="arange_1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="node_add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_4">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="node_lt" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="lt">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="node_convert_element_type_default" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="convert_element_type_default">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="node_mul_47" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_47">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Constant_14735" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Multiply_14273" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Constant_14736" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="node_mul_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_11">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="node_sub_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_6">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="node_abs_1" type="Abs" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="abs_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="node_add_27" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_27">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="node_clamp_1" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="node_mul_25" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_25">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="node_cumsum" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="cumsum">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="val_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64" names="val_29">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="val_33" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24384" size="8" />
			<output>
				<port id="0" precision="I64" names="val_33">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="node_slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="slice_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_14737" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24392" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="node_Div_46" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_46">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_14738" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="node_Less_38" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_38">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_14739" type="Const" version="opset1">
			<data element_type="boolean" shape="1, 1" offset="24368" size="1" />
			<output>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="node_Equal_41" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_41">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_14740" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24392" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="node_Mod_42" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_42">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="node_Cast_43" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_43">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="node_And_44" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_44">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="node_Cast_45" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_45">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="node_floor_divide_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_14741" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="node_add_46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_46">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="node_Div_54" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_54">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Constant_14742" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="node_Less_47" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_47">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_14743" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="node_Greater_48" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_48">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="node_Equal_49" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_49">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="node_Mod_50" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_50">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="node_Cast_51" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_51">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="node_And_52" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_52">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="node_Cast_53" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_53">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="node_floor_divide_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="node_convert_element_type_default_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="node_slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_14744" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="24400" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="node_div" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="node_div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="node_round_1" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="node_sub_17" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_17">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="node_Div_63" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_63">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_14745" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="node_Less_56" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_56">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="node_Equal_58" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_58">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="node_Mod_59" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_59">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="node_Cast_60" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_60">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="node_And_61" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_61">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="node_Cast_62" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_62">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="node_floor_divide_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_3">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="node_convert_element_type_default_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="node_div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="node_round_2" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="node_sub_27" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_27">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_14746" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="24400" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="node_div_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_3">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_339" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="105" name="node_scatter_add" type="ScatterElementsUpdate" version="opset12">
			<data reduction="sum" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="scatter_add">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_643" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="107" name="val_144" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24408" size="8" />
			<output>
				<port id="0" precision="I64" names="val_144">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_15703" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24416" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_15704" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="110" name="Gather_15705" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="val_2">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="node_Concat_147" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_147">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="node_ConstantOfShape_148" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_148">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="add_95" type="Const" version="opset1">
			<data element_type="i64" shape="96" offset="24424" size="768" />
			<output>
				<port id="0" precision="I64" names="add_95">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Squeeze_15708" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_60" />
			</output>
		</layer>
		<layer id="115" name="node_mul_67" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_67">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="node_unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_1">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="val_81" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24408" size="8" />
			<output>
				<port id="0" precision="I64" names="val_81" />
			</output>
		</layer>
		<layer id="118" name="node_sym_max_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max_1" />
			</output>
		</layer>
		<layer id="119" name="node_mul_68" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_68" />
			</output>
		</layer>
		<layer id="120" name="node_sub_32" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sub_32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="node_clamp_2" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_2">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_14747" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="25192" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="node_Div_94" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_94">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_14748" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="node_Less_86" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_86">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_14749" type="Const" version="opset1">
			<data element_type="boolean" shape="1, 1" offset="24368" size="1" />
			<output>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="node_Equal_89" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_89">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_14750" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="25192" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="node_Mod_90" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_90">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="node_Cast_91" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_91">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="node_And_92" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_92">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="node_Cast_93" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_93">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="node_floor_divide_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_4">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="node_floordiv_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="floordiv_1" />
			</output>
		</layer>
		<layer id="135" name="node_add_96" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_96" />
			</output>
		</layer>
		<layer id="136" name="node_arange_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="arange_3">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="node_add_99" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_99">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="node_lt_2" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="lt_2">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="node_convert_element_type_default_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="convert_element_type_default_4">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="node_mul_113" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_113">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_14751" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="25192" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Multiply_14280" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_14752" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24408" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="node_mul_77" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_77">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="node_sub_38" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_38">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="node_abs_2" type="Abs" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="abs_2">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="node_add_122" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_122">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="node_clamp_3" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_3">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="node_mul_91" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_91">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="node_cumsum_1" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="cumsum_1">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="node_slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="slice_3">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_14753" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24392" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="node_Div_115" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_115">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_14754" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="node_Less_108" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_108">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_14755" type="Const" version="opset1">
			<data element_type="boolean" shape="1, 1" offset="24368" size="1" />
			<output>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="node_Equal_110" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_110">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_14756" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24392" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="node_Mod_111" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_111">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="node_Cast_112" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_112">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="node_And_113" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_113">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="node_Cast_114" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_114">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="node_floor_divide_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_5">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_14757" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="node_add_141" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_141">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="node_Div_123" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_123">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_14758" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="node_Less_116" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_116">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_14759" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="node_Greater_117" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_117">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="node_Equal_118" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_118">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="node_Mod_119" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_119">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="node_Cast_120" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_120">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="node_And_121" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_121">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="node_Cast_122" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_122">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="node_floor_divide_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_6">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="node_convert_element_type_default_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_5">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="node_slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_4">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_14760" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="24400" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="node_div_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_4">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="node_div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_5">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="node_round_3" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_3">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="node_sub_49" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_49">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="node_Div_132" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_132">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_14761" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="node_Less_125" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_125">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="node_Equal_127" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_127">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="node_Mod_128" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_128">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="node_Cast_129" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_129">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="node_And_130" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_130">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="node_Cast_131" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_131">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="node_floor_divide_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_7">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="node_convert_element_type_default_6" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_6">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="node_div_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_6">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="node_round_4" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_4">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="node_sub_59" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_59">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_14762" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="24400" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="node_div_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_7">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_648" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="200" name="node_scatter_add_1" type="ScatterElementsUpdate" version="opset12">
			<data reduction="sum" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="scatter_add_1">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="node_matmul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="frame" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="frame">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_14770" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="25200" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="pipeline.model.encoders.0/node_sub_68" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_68">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Constant_4244" type="Const" version="opset1">
			<data element_type="f32" shape="32, 3, 3, 3" offset="25212" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="pipeline.model.encoders.0.network.conv_stem/node_conv2d/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Reshape_671" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="28668" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="pipeline.model.encoders.0.network.conv_stem/node_conv2d" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="pipeline.model.encoders.0.network.bn1/node_silu" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Reshape_684" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 3, 3" offset="28796" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="pipeline.model.encoders.0.network.blocks.0.0.conv_dw/node_conv2d_1/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Reshape_734" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="29948" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="pipeline.model.encoders.0.network.blocks.0.0.conv_dw/node_conv2d_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="pipeline.model.encoders.0.network.blocks.0.0.bn1/node_silu_1" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="val_154" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30080" size="16" />
			<output>
				<port id="0" precision="I64" names="val_154">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="pipeline.model.encoders.0.network.blocks.0.0.se/node_mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="30096" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.0.0.se.conv_reduce.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_reduce/node_conv2d_2/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Reshape_753" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="31120" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_reduce/node_conv2d_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="pipeline.model.encoders.0.network.blocks.0.0.se.act1/node_silu_2" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 8, 1, 1" offset="31152" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.0.0.se.conv_expand.weight">
					<dim>32</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_expand/node_conv2d_3/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Reshape_770" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="32176" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="pipeline.model.encoders.0.network.blocks.0.0.se.conv_expand/node_conv2d_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_3">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="pipeline.model.encoders.0.network.blocks.0.0.se.gate/node_sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="pipeline.model.encoders.0.network.blocks.0.0.se/node_mul_198" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_198">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="pipeline.model.encoders.0.network.blocks.0.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 32, 1, 1" offset="32304" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.0.0.conv_pw.weight">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="pipeline.model.encoders.0.network.blocks.0.0.conv_pw/node_conv2d_4/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Reshape_787" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="34352" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="pipeline.model.encoders.0.network.blocks.0.0.conv_pw/node_conv2d_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_4">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="pipeline.model.encoders.0/node_avg_pool2d" type="AvgPool" version="opset16">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="ceil_torch" dilations="1, 1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="avg_pool2d">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96, 16, 1, 1" offset="34416" size="6144" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.0.conv_pw.weight">
					<dim>96</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pw/node_conv2d_5/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Reshape_802" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="40560" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pw/node_conv2d_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_5">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="pipeline.model.encoders.0.network.blocks.1.0.bn1/node_silu_3" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_3">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Reshape_815" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="40944" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="pipeline.model.encoders.0.network.blocks.1.0.conv_dw/node_conv2d_6/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Reshape_865" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="44400" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="pipeline.model.encoders.0.network.blocks.1.0.conv_dw/node_conv2d_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_6">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="pipeline.model.encoders.0.network.blocks.1.0.bn2/node_silu_4" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_4">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="pipeline.model.encoders.0.network.blocks.1.0.se/node_mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_1">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 96, 1, 1" offset="44784" size="1536" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.0.se.conv_reduce.weight">
					<dim>4</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_reduce/node_conv2d_7/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Reshape_883" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 1, 1" offset="46320" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_reduce/node_conv2d_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_7">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="pipeline.model.encoders.0.network.blocks.1.0.se.act1/node_silu_5" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96, 4, 1, 1" offset="46336" size="1536" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.0.se.conv_expand.weight">
					<dim>96</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_expand/node_conv2d_8/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Reshape_900" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="47872" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="pipeline.model.encoders.0.network.blocks.1.0.se.conv_expand/node_conv2d_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_8">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="pipeline.model.encoders.0.network.blocks.1.0.se.gate/node_sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_1">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="pipeline.model.encoders.0.network.blocks.1.0.se/node_mul_257" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_257">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="24, 96, 1, 1" offset="48256" size="9216" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.0.conv_pwl.weight">
					<dim>24</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pwl/node_conv2d_9/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Reshape_917" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="57472" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="pipeline.model.encoders.0.network.blocks.1.0.conv_pwl/node_conv2d_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_9">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 24, 1, 1" offset="57568" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.1.conv_pw.weight">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pw/node_conv2d_10/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Reshape_932" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="71392" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pw/node_conv2d_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_10">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="pipeline.model.encoders.0.network.blocks.1.1.bn1/node_silu_6" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_6">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Reshape_945" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 3, 3" offset="71968" size="5184" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="pipeline.model.encoders.0.network.blocks.1.1.conv_dw/node_conv2d_11/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Reshape_995" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="77152" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="pipeline.model.encoders.0.network.blocks.1.1.conv_dw/node_conv2d_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_11">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="pipeline.model.encoders.0.network.blocks.1.1.bn2/node_silu_7" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_7">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="pipeline.model.encoders.0.network.blocks.1.1.se/node_mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_2">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="6, 144, 1, 1" offset="77728" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.1.se.conv_reduce.weight">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_reduce/node_conv2d_12/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Reshape_1013" type="Const" version="opset1">
			<data element_type="f32" shape="1, 6, 1, 1" offset="81184" size="24" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_reduce/node_conv2d_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_12">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="pipeline.model.encoders.0.network.blocks.1.1.se.act1/node_silu_8" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_8">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 6, 1, 1" offset="81208" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.1.se.conv_expand.weight">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_expand/node_conv2d_13/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Reshape_1030" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="84664" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="pipeline.model.encoders.0.network.blocks.1.1.se.conv_expand/node_conv2d_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_13">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="pipeline.model.encoders.0.network.blocks.1.1.se.gate/node_sigmoid_2" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_2">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="pipeline.model.encoders.0.network.blocks.1.1.se/node_mul_316" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_316">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="24, 144, 1, 1" offset="85240" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.1.1.conv_pwl.weight">
					<dim>24</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pwl/node_conv2d_14/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Reshape_1047" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="99064" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="pipeline.model.encoders.0.network.blocks.1.1.conv_pwl/node_conv2d_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_14">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="pipeline.model.encoders.0.network.blocks.1.1/node_add_432" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_432">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="pipeline.model.encoders.0/node_cat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_1313" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="99160" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="pipeline.model.encoders.0/node_permute_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_14771" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 40" offset="99192" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="pipeline.model.members.0.gaussians.whitening/node_sub_226" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_226">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Transpose_11545" type="Const" version="opset1">
			<data element_type="f32" shape="40, 40" offset="99352" size="6400" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="pipeline.model.members.0.gaussians.whitening/node_matmul_8" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_8">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_14772" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="pipeline.model.members.0.gaussians/node_pow_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="pipeline.model.members.0.gaussians/node_sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Transpose_11548" type="Const" version="opset1">
			<data element_type="f32" shape="12, 40" offset="105756" size="1920" />
			<output>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="pipeline.model.members.0.gaussians/node_MatMul_537" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_545">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_14773" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="107676" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="pipeline.model.members.0.gaussians/node_linear_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_9">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Transpose_11553" type="Const" version="opset1">
			<data element_type="f32" shape="48, 40" offset="107724" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="pipeline.model.members.0.gaussians/node_MatMul_532" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_540">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_14774" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 48" offset="115404" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="pipeline.model.members.0.gaussians/node_linear_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_8">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Constant_14775" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="pipeline.model.members.0.gaussians/node_pow_3" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="val_2226" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="115600" size="40" />
			<output>
				<port id="0" precision="I64" names="val_2226">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="pipeline.model.members.0.gaussians/node_Reshape_2718" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_12">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="val_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="115640" size="8" />
			<output>
				<port id="0" precision="I64" names="val_352">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="pipeline.model.members.0.gaussians/node_sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_4">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="pipeline.model.members.0.gaussians/node_sub_236" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_236">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="pipeline.model.members.0.gaussians/n0" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="pipeline.model.members.0.gaussians/node_add_986" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_986">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_14776" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="115648" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Multiply_14287" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_14777" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="115652" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="pipeline.model/node_mul_923" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_923">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Transpose_11562" type="Const" version="opset1">
			<data element_type="f32" shape="96, 24" offset="115656" size="9216" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="pipeline.model/node_matmul_17" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_17">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="pipeline.model.encoders.0/node_avg_pool2d_1" type="AvgPool" version="opset16">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="ceil_torch" dilations="1, 1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="avg_pool2d_1">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 24, 1, 1" offset="124872" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.0.conv_pw.weight">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pw/node_conv2d_15/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Reshape_1063" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="138696" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pw/node_conv2d_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_15">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="pipeline.model.encoders.0.network.blocks.2.0.bn1/node_silu_9" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_9">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Reshape_1076" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 5, 5" offset="139272" size="14400" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="pipeline.model.encoders.0.network.blocks.2.0.conv_dw/node_conv2d_16/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Reshape_1126" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="153672" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="pipeline.model.encoders.0.network.blocks.2.0.conv_dw/node_conv2d_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_16">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="pipeline.model.encoders.0.network.blocks.2.0.bn2/node_silu_10" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_10">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="pipeline.model.encoders.0.network.blocks.2.0.se/node_mean_3" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_3">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="6, 144, 1, 1" offset="154248" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.0.se.conv_reduce.weight">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_reduce/node_conv2d_17/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Reshape_1144" type="Const" version="opset1">
			<data element_type="f32" shape="1, 6, 1, 1" offset="157704" size="24" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_reduce/node_conv2d_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_17">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="pipeline.model.encoders.0.network.blocks.2.0.se.act1/node_silu_11" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_11">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 6, 1, 1" offset="157728" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.0.se.conv_expand.weight">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_expand/node_conv2d_18/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Reshape_1161" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="161184" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="pipeline.model.encoders.0.network.blocks.2.0.se.conv_expand/node_conv2d_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_18">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="pipeline.model.encoders.0.network.blocks.2.0.se.gate/node_sigmoid_3" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_3">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="pipeline.model.encoders.0.network.blocks.2.0.se/node_mul_377" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_377">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="40, 144, 1, 1" offset="161760" size="23040" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.0.conv_pwl.weight">
					<dim>40</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pwl/node_conv2d_19/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Reshape_1178" type="Const" version="opset1">
			<data element_type="f32" shape="1, 40, 1, 1" offset="184800" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="pipeline.model.encoders.0.network.blocks.2.0.conv_pwl/node_conv2d_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_19">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="240, 40, 1, 1" offset="184960" size="38400" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.1.conv_pw.weight">
					<dim>240</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pw/node_conv2d_20/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Reshape_1193" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="223360" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pw/node_conv2d_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_20">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="pipeline.model.encoders.0.network.blocks.2.1.bn1/node_silu_12" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_12">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Reshape_1206" type="Const" version="opset1">
			<data element_type="f32" shape="240, 1, 1, 5, 5" offset="224320" size="24000" />
			<output>
				<port id="0" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="pipeline.model.encoders.0.network.blocks.2.1.conv_dw/node_conv2d_21/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Reshape_1256" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="248320" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="pipeline.model.encoders.0.network.blocks.2.1.conv_dw/node_conv2d_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_21">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="pipeline.model.encoders.0.network.blocks.2.1.bn2/node_silu_13" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_13">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="pipeline.model.encoders.0.network.blocks.2.1.se/node_mean_4" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_4">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="10, 240, 1, 1" offset="249280" size="9600" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.1.se.conv_reduce.weight">
					<dim>10</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_reduce/node_conv2d_22/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Reshape_1274" type="Const" version="opset1">
			<data element_type="f32" shape="1, 10, 1, 1" offset="258880" size="40" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_reduce/node_conv2d_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_22">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="pipeline.model.encoders.0.network.blocks.2.1.se.act1/node_silu_14" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="silu_14">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="240, 10, 1, 1" offset="258920" size="9600" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.1.se.conv_expand.weight">
					<dim>240</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_expand/node_conv2d_23/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Reshape_1291" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="268520" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="pipeline.model.encoders.0.network.blocks.2.1.se.conv_expand/node_conv2d_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_23">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="pipeline.model.encoders.0.network.blocks.2.1.se.gate/node_sigmoid_4" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_4">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="pipeline.model.encoders.0.network.blocks.2.1.se/node_mul_436" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_436">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="40, 240, 1, 1" offset="269480" size="38400" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.blocks.2.1.conv_pwl.weight">
					<dim>40</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pwl/node_conv2d_24/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Reshape_1308" type="Const" version="opset1">
			<data element_type="f32" shape="1, 40, 1, 1" offset="307880" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="pipeline.model.encoders.0.network.blocks.2.1.conv_pwl/node_conv2d_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_24">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="pipeline.model.encoders.0.network.blocks.2.1/node_add_584" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_584">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="pipeline.model.encoders.0/node_cat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_1317" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="99160" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="pipeline.model.encoders.0/node_permute_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_14778" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="308040" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="pipeline.model.members.1.gaussians.whitening/node_sub_240" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_240">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Transpose_11597" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="308296" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="pipeline.model.members.1.gaussians.whitening/node_matmul_9" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_9">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_14779" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="pipeline.model.members.1.gaussians/node_pow_4" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_4">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="pipeline.model.members.1.gaussians/node_sum_5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_5">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Transpose_11600" type="Const" version="opset1">
			<data element_type="f32" shape="12, 64" offset="324680" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="pipeline.model.members.1.gaussians/node_MatMul_562" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_570">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_14780" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="327752" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="pipeline.model.members.1.gaussians/node_linear_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_11">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Transpose_11605" type="Const" version="opset1">
			<data element_type="f32" shape="48, 64" offset="327800" size="12288" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="pipeline.model.members.1.gaussians/node_MatMul_558" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_566">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Constant_14781" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 48" offset="340088" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="pipeline.model.members.1.gaussians/node_linear_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_10">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_14782" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="pipeline.model.members.1.gaussians/node_pow_6" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_6">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="val_2227" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="340280" size="40" />
			<output>
				<port id="0" precision="I64" names="val_2227">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="pipeline.model.members.1.gaussians/node_Reshape_2721" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_15">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="pipeline.model.members.1.gaussians/node_sum_8" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_8">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="pipeline.model.members.1.gaussians/node_sub_250" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_250">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="pipeline.model.members.1.gaussians/n0_2" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="pipeline.model.members.1.gaussians/node_add_1045" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1045">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_14783" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="340320" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Multiply_14291" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_14784" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="340324" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="pipeline.model/node_mul_931" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_931">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Transpose_11614" type="Const" version="opset1">
			<data element_type="f32" shape="96, 12" offset="340328" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="pipeline.model/node_matmul_18" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_18">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="pipeline.model.encoders.1.network.reg_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="344936" size="256" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.reg_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_15717" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_15718" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="408" name="Gather_15719" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="val_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="pipeline.model.encoders.1/node_Concat_314" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_314">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="pipeline.model.encoders.1/node_expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="pipeline.model.encoders.1/node_scatter_add_2" type="Const" version="opset1">
			<data element_type="f32" shape="80, 64" offset="345192" size="20480" />
			<output>
				<port id="0" precision="FP32" names="scatter_add_2">
					<dim>80</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_14785" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="365672" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Multiply_14295" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Constant_14786" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="365684" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="pipeline.model.encoders.1/node_div_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_9">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="pipeline.model.encoders.1/node_scatter_add_3" type="Const" version="opset1">
			<data element_type="f32" shape="112, 96" offset="365696" size="43008" />
			<output>
				<port id="0" precision="FP32" names="scatter_add_3">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="pipeline.model.encoders.1/node_matmul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="pipeline.model.encoders.1/node_matmul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>80</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="pipeline.model.encoders.1.network.patch_embed.proj.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 3, 16, 16" offset="408704" size="196608" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.patch_embed.proj.weight">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="pipeline.model.encoders.1.network.patch_embed.proj/node_conv2d_25/WithoutBiases" type="Convolution" version="opset1">
			<data strides="16, 16" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>80</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Reshape_1353" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="605312" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="pipeline.model.encoders.1.network.patch_embed.proj/node_conv2d_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_25">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="val_2216" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="605568" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2216">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="pipeline.model.encoders.1.network.patch_embed/node_Reshape_2685" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>35</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_1357" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="605592" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="pipeline.model.encoders.1.network.patch_embed/node_transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>35</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="pipeline.model.encoders.1/node_cat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_2">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="pipeline.model.encoders.1.network.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 36, 64" offset="605616" size="9216" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.pos_embed">
					<dim>1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="pipeline.model.encoders.1/node_add_667" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_667">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Range_1372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="MVN_1373" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Transpose_11623" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="614832" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="pipeline.model.encoders.1.network.blocks.0.attn.qkv/node_MatMul_316" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear,val_318">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="val_2217" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="663984" size="40" />
			<output>
				<port id="0" precision="I64" names="val_2217">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_2689" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_1">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_1389" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="664024" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="pipeline.model.encoders.1.network.blocks.0.attn/node_permute_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_4">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="val_593" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" names="val_593">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Broadcast_1394" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_327" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_329">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="pipeline.model.encoders.1.network.blocks.0.attn/node_unbind__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_14787" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="664064" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Mul_361" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_363">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="val_1454" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1454">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Broadcast_1403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_332" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_334">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_15859" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="664072" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_356" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_358">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_1447" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="605592" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Transpose_357" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_359">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_15753" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664096" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_359" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_361">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_13568" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Transpose_13569" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="val_1836" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24416" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1836">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Broadcast_1412" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_336" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_338">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="pipeline.model.encoders.1.network.blocks.0.attn/node_unbind__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_2">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_13567" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="val_362" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="664064" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_362">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="pipeline.model.encoders.1.network.blocks.0.attn/node_scaled_dot_product_attention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="scaled_dot_product_attention">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_1457" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664160" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="pipeline.model.encoders.1.network.blocks.0.attn/node_transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_1">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="val_2218" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="664192" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2218">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_2692" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_2">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Transpose_11630" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="664216" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="pipeline.model.encoders.1.network.blocks.0.attn.proj/node_MatMul_373" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_1,val_375">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_14788" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="680600" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="pipeline.model.encoders.1.network.blocks.0.ls1/node_mul_526" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_526">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="pipeline.model.encoders.1.network.blocks.0/node_add_728" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_728">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Range_1470" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="MVN_1471" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_1">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Transpose_11637" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="680856" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="pipeline.model.encoders.1.network.blocks.0.mlp.fc1/node_MatMul_375" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_2,val_379">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="pipeline.model.encoders.1.network.blocks.0.mlp.act/node_gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Transpose_11640" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="730008" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="pipeline.model.encoders.1.network.blocks.0.mlp.fc2/node_MatMul_384" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_3,val_388">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_14789" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="680600" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="pipeline.model.encoders.1.network.blocks.0.ls2/node_mul_539" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_539">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="pipeline.model.encoders.1.network.blocks.0/node_add_753" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_753">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="pipeline.model.encoders.1/node_slice_14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_14">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Range_1500" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="MVN_1501" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_2">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Transpose_11647" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="779160" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="pipeline.model.encoders.1.network.blocks.1.attn.qkv/node_MatMul_386" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_4,val_392">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_2695" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_3">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_1515" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="664024" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="pipeline.model.encoders.1.network.blocks.1.attn/node_permute_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_5">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_397" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_403">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="pipeline.model.encoders.1.network.blocks.1.attn/node_unbind_1__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_14790" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="664064" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Mul_428" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_434">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_401" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_407">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_15861" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="664072" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_423" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_429">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_1568" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="605592" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Transpose_424" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_430">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_15755" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664096" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_426" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_432">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_13586" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Transpose_13587" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_405" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_411">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="pipeline.model.encoders.1.network.blocks.1.attn/node_unbind_1__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Constant_13585" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="505" name="pipeline.model.encoders.1.network.blocks.1.attn/node_scaled_dot_product_attention_1" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="scaled_dot_product_attention_1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_1577" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="664160" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="pipeline.model.encoders.1.network.blocks.1.attn/node_transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_2">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_2698" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_4">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Transpose_11654" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="828312" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="pipeline.model.encoders.1.network.blocks.1.attn.proj/node_MatMul_440" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_5,val_446">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_14791" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="680600" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="pipeline.model.encoders.1.network.blocks.1.ls1/node_mul_575" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_575">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="pipeline.model.encoders.1.network.blocks.1/node_add_814" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_814">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Range_1588" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="MVN_1589" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_3">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Transpose_11661" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="844696" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="pipeline.model.encoders.1.network.blocks.1.mlp.fc1/node_MatMul_442" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_6,val_450">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="pipeline.model.encoders.1.network.blocks.1.mlp.act/node_gelu_1" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_1">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Transpose_11664" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="893848" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="pipeline.model.encoders.1.network.blocks.1.mlp.fc2/node_MatMul_451" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_7,val_459">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Constant_14792" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="680600" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="pipeline.model.encoders.1.network.blocks.1.ls2/node_mul_588" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_588">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="pipeline.model.encoders.1.network.blocks.1/node_add_839" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_839">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="pipeline.model.encoders.1/node_slice_16" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_16">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="pipeline.model.encoders.1/node_add_876" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_876">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="val_2221" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="943000" size="32" />
			<output>
				<port id="0" precision="I64" names="val_2221">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="pipeline.model.encoders.1/node_Reshape_2703" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_5">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_14793" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="943032" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="pipeline.model.members.2.whitening/node_sub_254" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_254">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Transpose_11673" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="943288" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="pipeline.model.members.2.whitening/node_matmul_10" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_10">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_1673" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="959672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="pipeline.model.members.2.flow/node_permute_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_6">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_1676" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="535" name="val_580" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="959704" size="16" />
			<output>
				<port id="0" precision="I64" names="val_580">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="node_Split_2284" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="split_with_sizes_split_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="4" precision="FP32" names="split_with_sizes_split_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.first.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="959720" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet2.first.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.first/node_conv2d_26/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Reshape_1691" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="960744" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.first/node_conv2d_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_26">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2/node_relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.middle.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="960776" size="2304" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet2.middle.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.middle/node_conv2d_27/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Reshape_1707" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="963080" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.middle/node_conv2d_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_27">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2/node_add_1090" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1090">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2/node_relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.last.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8, 1, 1" offset="963112" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet2.last.weight">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.last/node_conv2d_28/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Reshape_1724" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="965160" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="pipeline.model.members.2.flow.steps.module_list.0.subnet2.last/node_conv2d_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_28">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="val_596" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="965416" size="8" />
			<output>
				<port id="0" precision="I64" names="val_596">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="pipeline.model.members.2.flow.steps.module_list.0/node_slice_18" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_18">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="pipeline.model.members.2.flow.steps.module_list.0/node_tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tanh">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_14794" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="965424" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="pipeline.model.members.2.flow.steps.module_list.0/node_mul_730" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_730">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="pipeline.model.members.2.flow.steps.module_list.0/node_exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="pipeline.model.members.2.flow.steps.module_list.0/node_mul_736" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_736">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="pipeline.model.members.2.flow.steps.module_list.0/node_slice_20" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_20">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="pipeline.model.members.2.flow.steps.module_list.0/node_add_1153" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1153">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.first.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="965428" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet1.first.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.first/node_conv2d_29/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Reshape_1748" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="966452" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.first/node_conv2d_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_29">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1/node_relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.middle.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="966484" size="2304" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet1.middle.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.middle/node_conv2d_30/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Reshape_1764" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="968788" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.middle/node_conv2d_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_30">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1/node_add_1174" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1174">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1/node_relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_3">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.last.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8, 1, 1" offset="968820" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.2.flow.steps.module_list.0.subnet1.last.weight">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.last/node_conv2d_31/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Reshape_1781" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="970868" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="pipeline.model.members.2.flow.steps.module_list.0.subnet1.last/node_conv2d_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_31">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="pipeline.model.members.2.flow.steps.module_list.0/node_slice_22" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_22">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="pipeline.model.members.2.flow.steps.module_list.0/node_tanh_1" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tanh_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_14795" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="965424" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="pipeline.model.members.2.flow.steps.module_list.0/node_mul_766" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_766">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="pipeline.model.members.2.flow.steps.module_list.0/node_exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="pipeline.model.members.2.flow.steps.module_list.0/node_mul_772" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_772">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="pipeline.model.members.2.flow.steps.module_list.0/node_slice_24" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_24">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="pipeline.model.members.2.flow.steps.module_list.0/node_add_1237" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1237">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="pipeline.model.members.2.flow.steps.module_list.0/node_cat_5" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_5">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_14796" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 5, 7" offset="971124" size="8960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="pipeline.model.members.2.flow.steps.module_list.1/node_mul_781" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_781">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_14797" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 5, 7" offset="980084" size="8960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="pipeline.model.members.2.flow.steps.module_list.1/node_add_1259" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1259">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="unsqueeze_13" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 1, 1" offset="989044" size="16384" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_13">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="pipeline.model.members.2.flow.steps.module_list.2/node_Conv_2728" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Constant_1798" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="99160" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="pipeline.model.members.2.flow/node_permute_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_7">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_14798" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="1005428" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="pipeline.model.members.2.gaussians.whitening/node_sub_303" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_303">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Transpose_11708" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="1005684" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="pipeline.model.members.2.gaussians.whitening/node_matmul_11" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_11">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_14799" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="pipeline.model.members.2.gaussians/node_pow_7" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_7">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="pipeline.model.members.2.gaussians/node_sum_12" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_12">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Transpose_11711" type="Const" version="opset1">
			<data element_type="f32" shape="7, 64" offset="1022068" size="1792" />
			<output>
				<port id="0" precision="FP32">
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="pipeline.model.members.2.gaussians/node_MatMul_675" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_683">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_14800" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 7" offset="1023860" size="28" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="pipeline.model.members.2.gaussians/node_linear_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_13">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Transpose_11716" type="Const" version="opset1">
			<data element_type="f32" shape="28, 64" offset="1023888" size="7168" />
			<output>
				<port id="0" precision="FP32">
					<dim>28</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="pipeline.model.members.2.gaussians/node_MatMul_671" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>28</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_679">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_14801" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 28" offset="1031056" size="112" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="pipeline.model.members.2.gaussians/node_linear_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_12">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_14802" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="pipeline.model.members.2.gaussians/node_pow_9" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_9">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="val_2228" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1031168" size="40" />
			<output>
				<port id="0" precision="I64" names="val_2228">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="pipeline.model.members.2.gaussians/node_Reshape_2731" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_18">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="pipeline.model.members.2.gaussians/node_sum_15" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_15">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="pipeline.model.members.2.gaussians/node_sub_313" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_313">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="pipeline.model.members.2.gaussians/n0_6" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin_2">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="pipeline.model.members.2.gaussians/node_add_1335" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1335">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_14803" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1031208" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="pipeline.model/node_sub_371" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_371">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="pipeline.model/node_sign" type="Sign" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sign">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="pipeline.model/node_abs_5" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_5">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_14804" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1031212" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="pipeline.model/node_maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="pipeline.model/node_div_34" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_34">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_14805" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="pipeline.model/node_pow_12" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_12">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_14806" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1031212" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="pipeline.model/node_div_35" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_35">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_14807" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="pipeline.model/node_pow_13" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_13">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="pipeline.model/node_add_1572" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1572">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="pipeline.model/node_sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sqrt">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="pipeline.model/node_add_1581" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1581">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="pipeline.model/node_log_1" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_1">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="pipeline.model/node_log_2" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_2">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="pipeline.model/node_sub_386" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_386">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="pipeline.model/node_mul_966" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_966">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_14808" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1031216" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="pipeline.model/node_mul_970" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_970">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Transpose_11731" type="Const" version="opset1">
			<data element_type="f32" shape="96, 7" offset="1031220" size="2688" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="pipeline.model/node_matmul_19" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_19">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="pipeline.model.members.3.probe.regrids.1.rows" type="Const" version="opset1">
			<data element_type="f32" shape="16, 5" offset="1033908" size="320" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.3.probe.regrids.1.rows">
					<dim>16</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="pipeline.model.members.3.probe.regrids.1.columns" type="Const" version="opset1">
			<data element_type="f32" shape="24, 7" offset="1034228" size="672" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.3.probe.regrids.1.columns">
					<dim>24</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="pipeline.model.members.3.probe.regrids.1/node_matmul_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_4">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="val_2222" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1034904" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2222">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="pipeline.model.members.3.probe.regrids.1/node_Reshape_2706" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>24</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_6">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="pipeline.model.members.3.probe.regrids.1/node_matmul_5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_5">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="val_2223" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1034928" size="32" />
			<output>
				<port id="0" precision="I64" names="val_2223">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="pipeline.model.members.3.probe.regrids.1/node_Reshape_2709" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="pipeline.model/node_cat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_14809" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 104" offset="1034960" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="pipeline.model.members.3.probe/node_sub_317" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_317">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Transpose_11734" type="Const" version="opset1">
			<data element_type="f32" shape="16, 104" offset="1035376" size="6656" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="pipeline.model.members.3.probe.hidden/node_MatMul_686" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_694">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_14810" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 16" offset="1042032" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="pipeline.model.members.3.probe.hidden/node_linear_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_14">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="pipeline.model.members.3.probe/node_relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_4">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Transpose_11739" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16" offset="1042096" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="pipeline.model.members.3.probe.last/node_MatMul_688" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_696">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_14811" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1042160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="pipeline.model.members.3.probe.last/node_linear_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_15">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_1832" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24416" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="661" name="pipeline.model.members.3.probe/node_select" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_14812" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1042164" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="pipeline.model.members.3.probe/n9_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="tmp_1_2">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="pipeline.model.members.3.probe/n3_2" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tmp_2">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="pipeline.model.members.3.probe/n10_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="softplus_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_14813" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1042168" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Multiply_14299" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_14814" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1042172" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="pipeline.model/node_mul_983" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_983">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Transpose_11748" type="Const" version="opset1">
			<data element_type="f32" shape="96, 24" offset="1042176" size="9216" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="pipeline.model/node_matmul_20" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_20">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="mul_847" type="Const" version="opset1">
			<data element_type="f32" shape="9, 96" offset="1051392" size="3456" />
			<output>
				<port id="0" precision="FP32" names="mul_847">
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_14815" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 12, 64" offset="1054848" size="24576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="pipeline.model.members.4.layout/node_sub_325" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_325">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="val_2229" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1079424" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2229">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="pipeline.model.members.4.layout/node_Reshape_2736" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_19">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Transpose_11751" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="1079448" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="pipeline.model.members.4.layout/node_matmul_12" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_12">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="pipeline.model.members.4.layout/node_matmul_13" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_13">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="val_2230" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1095832" size="16" />
			<output>
				<port id="0" precision="I64" names="val_2230">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="pipeline.model.members.4.layout/node_Reshape_2739" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_20">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Transpose_11754" type="Const" version="opset1">
			<data element_type="f32" shape="4, 576" offset="1095848" size="9216" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="pipeline.model.members.4.layout/node_matmul_14" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_14">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Transpose_11757" type="Const" version="opset1">
			<data element_type="f32" shape="576, 4" offset="1105064" size="9216" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="pipeline.model.members.4.layout/node_matmul_15" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_15">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="pipeline.model.members.4.layout/node_sub_333" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_333">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="val_2231" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1114280" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2231">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="pipeline.model.members.4.layout/node_Reshape_2742" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_21">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="pipeline.model.members.4.layout/node_matmul_16" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_16">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="pipeline.model.members.4.layout/node_relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_5">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_14816" type="Const" version="opset1">
			<data element_type="f32" shape="1, 9, 96" offset="1114304" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="pipeline.model.members.4.layout/node_mul_872" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_872">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="pipeline.model.members.4.layout/n0_8" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="pipeline.model.members.4.layout/node_clamp_8" type="Clamp" version="opset1">
			<data min="9.9999997473787516e-05" max="3.4028234663852886e+38" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_8">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="pipeline.model.members.4.layout/node_div_28" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_28">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Constant_14817" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="pipeline.model.members.4.layout/node_pow_10" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_10">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Constant_14818" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="pipeline.model.members.4.layout/node_pow_11" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_11">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="pipeline.model.members.4.layout/node_sum_16" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_16">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="pipeline.model.members.4.layout/node_mul_887" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_887">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="pipeline.model.members.4.layout/n0_9" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_1">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="val_2232" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1117760" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2232">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="pipeline.model.members.4.layout/node_Reshape_2745" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_22">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_14820" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1117784" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="val_728" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1117792" size="16" />
			<output>
				<port id="0" precision="I64" names="val_728">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="pipeline.model/n0_11" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Constant_14819" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1117784" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="pipeline.model/node_maximum_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="pipeline.model/node_div_38" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_38">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="pipeline.model/node_mul_991" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_991">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_14821" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1117808" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Multiply_14306" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Constant_14822" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1117812" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="pipeline.model/node_mul_997" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_997">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Transpose_11769" type="Const" version="opset1">
			<data element_type="f32" shape="96, 12" offset="1117816" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="pipeline.model/node_matmul_21" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_21">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Transpose_11772" type="Const" version="opset1">
			<data element_type="f32" shape="128, 104" offset="1122424" size="53248" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="pipeline.model.members.5.probe.hidden/node_MatMul_715" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>104</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_723">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_14823" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 128" offset="1175672" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="pipeline.model.members.5.probe.hidden/node_linear_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_16">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="pipeline.model.members.5.probe/node_relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_6">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Transpose_11777" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1176184" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="pipeline.model.members.5.probe.last/node_MatMul_717" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_725">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_14824" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1176696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="pipeline.model.members.5.probe.last/node_linear_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_17">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_1885" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24416" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="728" name="pipeline.model.members.5.probe/node_select_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Constant_14825" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1042164" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="pipeline.model.members.5.probe/n9_3" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="tmp_1_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="pipeline.model.members.5.probe/n3_3" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tmp_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="pipeline.model.members.5.probe/n10_3" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="softplus_2">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_14826" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1176700" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Multiply_14310" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Constant_14827" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1176704" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="pipeline.model/node_mul_1005" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1005">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Transpose_11786" type="Const" version="opset1">
			<data element_type="f32" shape="96, 24" offset="1042176" size="9216" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="pipeline.model/node_matmul_22" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_22">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="pipeline.model/node_cat_13" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="FP32" names="cat_13">
					<dim>-1</dim>
					<dim>69</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="pipeline.model/node_matmul_23" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>69</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>69</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_23">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Constant_14828" type="Const" version="opset1">
			<data element_type="f32" shape="1, 5, 7" offset="1176708" size="140" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="pipeline.model/node_mul_975" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_975">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="pipeline.model/node_sum_17" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_17">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="pipeline.model/node_clamp_9" type="Clamp" version="opset1">
			<data min="-3.4028234663852886e+38" max="1.5" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="pipeline.model/node_add_1702" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1702">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="pipeline.model.members.4.spreader.rows" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8" offset="1176848" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.members.4.spreader.rows">
					<dim>64</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="pipeline.model/node_matmul_24" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_24">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_14829" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1178896" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="pipeline.model/node_sub_419" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_419">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="pipeline.model/node_relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_7">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_14830" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1178900" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="pipeline.model/node_mul_1028" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1028">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="pipeline.model/node_add_1728" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1728">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_14831" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1178904" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="pipeline.model/node_div_41" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_41,select_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="val_780" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1178908" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_780" />
			</output>
		</layer>
		<layer id="757" name="pipeline.decision.ignore/node_where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="pad,where">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="val_2236" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1178912" size="32" />
			<output>
				<port id="0" precision="I64" names="val_2236">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="pipeline.decision/node_Reshape_2766" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_26">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="pipeline.decision/n0_15" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_6">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="val_2237" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1178944" size="32" />
			<output>
				<port id="0" precision="I64" names="val_2237">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="pipeline.decision/node_Reshape_2769" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_27">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="pipeline.decision/n0_16" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_7">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Constant_14832" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1178976" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="pipeline.decision/node_sub_454" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_454">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_14842" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="pipeline.decision/node_clamp_11" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_11">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="val_2238" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1178984" size="16" />
			<output>
				<port id="0" precision="I64" names="val_2238">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="pipeline.decision/node_Reshape_2807" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_39">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="pipeline.decision/node_Shape_1340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_1348,val_1538">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="pipeline.decision/node_zeros_like_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="zeros_like_3,zeros_like_5">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_2231" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1179000" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_2232" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1179016" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Constant_2230" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="pipeline.decision/node_pad_7" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="pad_7,pad_9">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_14833" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="pipeline.decision/node_gt_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_2">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="pipeline.decision/node_Reshape_2772" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="view_30">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="pipeline.decision/node__to_copy" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_2028" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1179000" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Constant_2029" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1179016" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_2027" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="783" name="pipeline.decision/node_pad_3" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="pad_3">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Constant_14834" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1537" offset="1179032" size="12296" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="pipeline.decision/node_mul_1100" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1100">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="pipeline.decision/node_Reshape_1035" type="Const" version="opset1">
			<data element_type="i64" shape="13833" offset="1191328" size="110664" />
			<output>
				<port id="0" precision="I64" names="val_1043">
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Constant_2034" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="788" name="pipeline.decision/node_index_select" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="val_2239" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1301992" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2239">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="pipeline.decision/node_Reshape_2775" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_31">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="pipeline.decision/n0_17" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_8">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="pipeline.decision/node_mul_1109" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1109">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_2040" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="794" name="pipeline.decision/node_scatter_reduce" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="pipeline.decision/node_gather" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="pipeline.decision/node_gather_1" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_1">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="pipeline.decision/node_gather_2" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_2">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Constant_2045" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="799" name="pipeline.decision/node_index_select_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_1">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="pipeline.decision/node_Reshape_2778" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="pipeline.decision/n0_18" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_9">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="pipeline.decision/node_mul_1126" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1126">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Constant_2050" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="804" name="pipeline.decision/node_scatter_reduce_1" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_1">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="pipeline.decision/node_gather_3" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_3">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="pipeline.decision/node_gather_4" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_4">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="pipeline.decision/node_gather_5" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_5">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_2055" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="809" name="pipeline.decision/node_index_select_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_2">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="pipeline.decision/node_Reshape_2781" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_33">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="pipeline.decision/n0_19" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_10">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="pipeline.decision/node_mul_1143" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1143">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_2060" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="814" name="pipeline.decision/node_scatter_reduce_2" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_2">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="pipeline.decision/node_gather_6" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_6">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="pipeline.decision/node_gather_7" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_7">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="pipeline.decision/node_gather_8" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_8">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_2065" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="819" name="pipeline.decision/node_index_select_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_3">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="pipeline.decision/node_Reshape_2784" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_34">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="pipeline.decision/n0_20" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_11">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="pipeline.decision/node_mul_1160" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1160">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_2070" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="824" name="pipeline.decision/node_scatter_reduce_3" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_3">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="pipeline.decision/node_gather_9" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_9">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="pipeline.decision/node_gather_10" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_10">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="pipeline.decision/node_gather_11" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_11">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Constant_2075" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="829" name="pipeline.decision/node_index_select_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_4">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="pipeline.decision/node_Reshape_2787" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_35">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="pipeline.decision/n0_21" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_12">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="pipeline.decision/node_mul_1177" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1177">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_2080" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="834" name="pipeline.decision/node_scatter_reduce_4" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_4">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="pipeline.decision/node_gather_12" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_12">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="pipeline.decision/node_gather_13" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_13">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="pipeline.decision/node_gather_14" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_14">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Constant_2085" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="839" name="pipeline.decision/node_index_select_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_5">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="pipeline.decision/node_Reshape_2790" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_36">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="pipeline.decision/n0_22" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_13">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="pipeline.decision/node_mul_1194" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1194">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_2090" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="844" name="pipeline.decision/node_scatter_reduce_5" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_5">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="pipeline.decision/node_gather_15" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_15">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="pipeline.decision/node_gather_16" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_16">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="pipeline.decision/node_gather_17" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_17">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Constant_2095" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="849" name="pipeline.decision/node_index_select_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_6">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="pipeline.decision/node_Reshape_2793" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_37">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="pipeline.decision/n0_23" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_14">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="pipeline.decision/node_mul_1211" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1211">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Constant_2100" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="854" name="pipeline.decision/node_scatter_reduce_6" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_6">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="pipeline.decision/node_gather_18" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_18">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="pipeline.decision/node_gather_19" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_19">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="pipeline.decision/node_gather_20" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_20">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="pipeline.decision/node_slice_46" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="slice_46">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="pipeline.decision/node_slice_48" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="slice_48">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="pipeline.decision/node_Shape_1160" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_1168">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="pipeline.decision/node_zeros_like" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="zeros_like">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="val_1172" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1302016" size="16" />
			<output>
				<port id="0" precision="I64" names="val_1172">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="pipeline.decision/node_expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="expand_2">
					<dim>-1</dim>
					<dim>66</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Constant_14836" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1536" offset="1302032" size="12288" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="pipeline.decision/node_eq_692" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_692">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="pipeline.decision/node__to_copy_1" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy_1">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="pipeline.decision/node_cumsum_4" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="cumsum_4">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="pipeline.decision/node_mul_1243" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1243">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="pipeline.decision/node_clamp_10" type="Clamp" version="opset1">
			<data min="-9.2233720368547758e+18" max="65" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_10">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="pipeline.decision/node_mul_1254" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1254">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_2132" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="872" name="pipeline.decision/node_scatter_reduce_7" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>66</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_7">
					<dim>-1</dim>
					<dim>66</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="pipeline.decision/node_slice_50" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>66</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="slice_50">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Constant_14848" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="1314320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="val_1504" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1314328" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1504">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="val_1246" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1314336" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1246">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="pipeline.decision/node_Concat_1239" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_1231,val_1247,val_1386">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="pipeline.decision/node_zeros_like_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="zeros_like_1,zeros_like_4">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_2150" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1314344" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_2151" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1314368" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Constant_2149" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="882" name="pipeline.decision/node_pad_5" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="pad_5,pad_8">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="pipeline.decision/node_unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_15">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="pipeline.decision/node_expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="expand_4">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="stack_1" type="Const" version="opset1">
			<data element_type="i64" shape="4, 1536" offset="1314392" size="49152" />
			<output>
				<port id="0" precision="I64" names="stack_1">
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="pipeline.decision/node_expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="expand_3,expand_8">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_14847" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Constant_2234" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="889" name="pipeline.decision/node_scatter_reduce_10" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="scatter_reduce_10">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="pipeline.decision/node_gather_23" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gather_23">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="pipeline.decision/node_mul_1348" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1348">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="pipeline.decision/node_ge_64" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="ge_64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="pipeline.decision/node_unsqueeze_20" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_20">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="pipeline.decision/node__to_copy_3" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy_3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="pipeline.decision/node_mul_1357" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1357">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Constant_2255" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="897" name="pipeline.decision/node_scatter_reduce_11" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_11">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="pipeline.decision/node_unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="expand_7,unsqueeze_16">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="val_1262" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1363552" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1262">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="pipeline.decision/node_expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="expand_5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="pipeline.decision/node_gather_24" type="GatherElements" version="opset6">
			<data axis="2" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_24">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="pipeline.decision/node_Slice_1414" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1422">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="pipeline.decision/node_unbind_3__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_12">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="pipeline.decision/node_sub_610" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_610">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="pipeline.decision/node_Unsqueeze_1428" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1436">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Constant_14849" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="965416" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="pipeline.decision/node_Slice_1418" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1426">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="pipeline.decision/node_unbind_3__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_13">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="pipeline.decision/node_sub_612" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_612">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="pipeline.decision/node_Unsqueeze_1430" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1438">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="pipeline.decision/node_Slice_1422" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1430">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="pipeline.decision/node_unbind_3__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_14">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="pipeline.decision/node_Unsqueeze_1432" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1440">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Broadcast_2192" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="pipeline.decision/node_Slice_1426" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1434">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="pipeline.decision/node_unbind_3__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_15">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="pipeline.decision/node_Unsqueeze_1434" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1442">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="pipeline.decision/node_stack_4" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="stack_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="pipeline.decision/node__to_copy_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Constant_14850" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1363576" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="pipeline.decision/node_mul_1401" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1401">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="pipeline.decision/node_Clip_2819" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_13">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="pipeline.decision/node_slice_61" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_61">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="pipeline.decision/node_slice_62" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_62">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="pipeline.decision/node_add_2351" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2351">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_14851" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="pipeline.decision/node_div_42" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_42">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="pipeline.decision/node_sub_626" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_626">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="pipeline.decision/node_abs_9" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_9">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="pipeline.decision/node_unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_17">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="pipeline.decision/node_Shape_1296" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_1304">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="pipeline.decision/node_zeros_like_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="zeros_like_2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_2216" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1314344" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_2217" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1314368" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_2215" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="936" name="pipeline.decision/node_pad_6" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="pad_6">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_2219" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="938" name="pipeline.decision/node_scatter_reduce_9" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="scatter_reduce_9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="pipeline.decision/node_gather_22" type="GatherElements" version="opset6">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gather_22">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_2224" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="941" name="pipeline.decision/node_select_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_4">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_14852" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1363592" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="pipeline.decision/node_add_2380" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2380">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="pipeline.decision/node_div_43" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_43">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="pipeline.decision/node_unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_23">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="pipeline.decision/node_cat_15" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="cat_15">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="pipeline.decision/node_slice_65" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_65">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="pipeline.decision/node_slice_66" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_66">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="pipeline.decision/node_clamp_14" type="Clamp" version="opset1">
			<data min="0.015625" max="3.4028234663852886e+38" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_14">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="pipeline.decision/node_log_3" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_3">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="pipeline.decision/node_slice_67" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_67">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="pipeline.decision/node_cat_16" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="cat_16">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_14853" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 5" offset="1363596" size="20" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="pipeline.decision.filter.svm/node_mul_1444" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1444">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="pipeline.decision.filter.svm/node_unsqueeze_24" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_24">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Constant_14854" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 5, 462" offset="1363616" size="9240" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="pipeline.decision.filter.svm/node_sub_642" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_642">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_14855" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="105752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="pipeline.decision.filter.svm/node_pow_14" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_14">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="pipeline.decision.filter.svm/node_sum_19" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_19">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Constant_14856" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1372856" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="pipeline.decision.filter.svm/node_clamp_15" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_15">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Constant_14857" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1372860" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="pipeline.decision.filter.svm/node_neg_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="neg_7">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="pipeline.decision.filter.svm/node_exp_2" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Constant_14858" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 462" offset="1372864" size="1848" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="pipeline.decision.filter.svm/node_mul_1461" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>462</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1461">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="pipeline.decision.filter.svm/node_sum_20" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>462</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_20">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Constant_14859" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1374712" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="pipeline.decision.filter.svm/node_add_2461" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2461">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="region_probability" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="region_probability">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Constant_2105" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="973" name="pipeline.decision/node_index_select_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>13833</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="index_select_7">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="pipeline.decision/node_Reshape_2796" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>13833</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="view_38">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="pipeline.decision/n0_24" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_15">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="pipeline.decision/node_mul_1228" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="mul_1228">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="pipeline.decision/node_sub_521" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_521">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="pipeline.decision/n0_25" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="amax_16">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Constant_14835" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="pipeline.decision/node_eq_688" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_688">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="val_26" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24376" size="8" />
			<output>
				<port id="0" precision="I64" names="val_26" />
			</output>
		</layer>
		<layer id="982" name="Constant_2136" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="983" name="pipeline.decision/node_select_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>66</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="select_3">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Constant_14837" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="pipeline.decision/node_eq_708" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_708">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="pipeline.decision/node_bitwise_and_2" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="pipeline.decision/node_abs_7" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_7">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_14838" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1374716" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="pipeline.decision/node_lt_24" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="lt_24">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="val_2233" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1374720" size="16" />
			<output>
				<port id="0" precision="I64" names="val_2233">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="pipeline.decision/node_Reshape_2757" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="view_23">
					<dim>-1</dim>
					<dim>6144</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="pipeline.decision/node_Cast_752" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_760">
					<dim>-1</dim>
					<dim>6144</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="pipeline.decision/node_ReduceMin_755" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>6144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_763">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="pipeline.decision/node_all_1" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="all_1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="val_2234" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1374736" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2234">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="pipeline.decision/node_Reshape_2760" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_24">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>6144</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="pipeline.decision/n0_12" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>6144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_4">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="pipeline.decision/n0_13" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>6144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin_3">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="pipeline.decision/node_sub_437" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_437">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="pipeline.decision/n0_14" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_5">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_14839" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1374760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="pipeline.decision/node_gt_1" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="pipeline.decision/node_sum_18" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_18">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="pipeline.decision/node_abs_8" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Constant_14840" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1374716" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="pipeline.decision/node_lt_25" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="lt_25">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="val_2235" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1374768" size="16" />
			<output>
				<port id="0" precision="I64" names="val_2235">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="pipeline.decision/node_Reshape_2763" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="view_25">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="pipeline.decision/node_Cast_768" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_776">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="pipeline.decision/node_ReduceMin_771" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_779">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="pipeline.decision/node_all_2" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="all_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="pipeline.decision/node_bitwise_and" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="inspectable" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="inspectable">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="pipeline.decision/node_bitwise_and_3" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_3">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="pipeline.decision/node_unsqueeze_25" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_25">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="Constant_14841" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="23832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="pipeline.decision/node_gt_3" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_3">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="pipeline.decision/node_bitwise_and_4" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_4">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_14843" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1374784" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="pipeline.decision/node_le" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="le">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="pipeline.decision/node_bitwise_and_5" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_5">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="Constant_14844" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="1314320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Constant_2160" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1024" name="pipeline.decision/node_scatter_reduce_8" type="ScatterElementsUpdate" version="opset12">
			<data reduction="max" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter_reduce_8">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="pipeline.decision/node_gather_21" type="GatherElements" version="opset6">
			<data axis="2" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_21">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="pipeline.decision/node_Slice_1259" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1267">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="pipeline.decision/node_unbind_2__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_8">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="pipeline.decision/node_sub_561" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_561">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="pipeline.decision/node_Unsqueeze_1273" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1281">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Constant_14845" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="965416" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="pipeline.decision/node_Slice_1263" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1271">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="pipeline.decision/node_unbind_2__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_9">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="pipeline.decision/node_sub_563" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_563">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="pipeline.decision/node_Unsqueeze_1275" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1283">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="pipeline.decision/node_Slice_1267" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1275">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="pipeline.decision/node_unbind_2__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_10">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="pipeline.decision/node_Unsqueeze_1277" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1285">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="pipeline.decision/node_Slice_1271" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_1279">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="pipeline.decision/node_unbind_2__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="getitem_11">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="pipeline.decision/node_Unsqueeze_1279" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1287">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="pipeline.decision/node_stack_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="stack_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="pipeline.decision/node__to_copy_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Constant_14846" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1363576" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="pipeline.decision/node_mul_1396" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1396">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="region_boxes" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="region_boxes">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Constant_2350" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1047" name="pipeline.decision/node_select_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_5">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Constant_2352" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1049" name="pipeline.decision/node_select_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_6">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="pipeline.decision/node_gt_4" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_4">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="pipeline.decision/node_bitwise_and_6" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_6">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Constant_14860" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="pipeline.decision/node_gt_5" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_5">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="region_suppressed" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="region_suppressed">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="pipeline.decision/node_convert_element_type_default_16" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_16">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="pipeline.decision/node_mul_1482" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1482">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="pipeline.decision/node_convert_element_type_default_17" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_17">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="pipeline.decision/node_mul_1490" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1490">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="Constant_2370" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1060" name="pipeline.decision/node_scatter" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="scatter">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="pipeline.decision/node_gather_25" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gather_25">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="val_2248" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1374792" size="24" />
			<output>
				<port id="0" precision="I64" names="val_2248">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="pipeline.decision/node_Reshape_2823" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_40">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="val_1568" type="Const" version="opset1">
			<data element_type="i64" shape="96" offset="1374816" size="768" />
			<output>
				<port id="0" precision="I64" names="val_1568">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Constant_2376" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="23824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1066" name="pipeline.decision/node_index_select_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>96</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="index_select_8">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="val_1571" type="Const" version="opset1">
			<data element_type="i64" shape="64" offset="1375584" size="512" />
			<output>
				<port id="0" precision="I64" names="val_1571">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Constant_2379" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1069" name="pipeline.decision/node_index_select_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="index_select_9">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="Constant_14861" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="pipeline.decision/node_gt_7" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_7">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="Constant_14865" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1376096" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Constant_14862" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1376100" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="pipeline.decision/node_sub_676" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_676">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_14863" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1376104" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="pipeline.decision/node_div_44" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_44">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="pipeline.decision/node_clamp_16" type="Clamp" version="opset1">
			<data min="0.05000000074505806" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_16">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Constant_14864" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1178976" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="pipeline.decision/node_sub_680" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_680">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="pipeline.decision/node_mul_1511" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1511">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="pipeline.decision/node_add_2558" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2558">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="pipeline.decision/node_minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="pipeline.decision/node_where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="where_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="threshold" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1376108" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="pipeline.decision.threshold/node_sub_690" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_690">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="pipeline.decision.threshold/node_unsqueeze_26" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_26">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="Constant_14866" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="pipeline.decision.threshold/node_gt_9" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="pipeline.decision.gate/node_scatter_add_4" type="Const" version="opset1">
			<data element_type="f32" shape="96, 64" offset="1376112" size="24576" />
			<output>
				<port id="0" precision="FP32" names="scatter_add_4">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="pipeline.decision.gate/node_scatter_add_5" type="Const" version="opset1">
			<data element_type="f32" shape="96, 96" offset="1400688" size="36864" />
			<output>
				<port id="0" precision="FP32" names="scatter_add_5">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="pipeline.decision.gate/node_matmul_25" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_25">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="pipeline.decision.gate/node_matmul_26" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_26">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_14763" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96, 96" offset="1437552" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="pipeline.decision.gate/node_mul_1583" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1583">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="pipeline.decision.gate/node_mean_6" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_6">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="pipeline.decision.gate/node_mean_7" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_7">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_14764" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1474416" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="pipeline.decision.gate/node_add_2684" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2684">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Constant_2495" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1100" name="pipeline.decision.gate/node_select_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_8">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="pipeline.decision.gate/node_Unsqueeze_2168" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2176">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Constant_2497" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1103" name="pipeline.decision.gate/node_select_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_9">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="pipeline.decision.gate/node_Unsqueeze_2170" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2178">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Constant_2499" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1106" name="pipeline.decision.gate/node_select_10" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_10">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="pipeline.decision.gate/node_Unsqueeze_2172" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2180">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="pipeline.decision.gate/node_mean_5" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_5">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="val_1846" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1474424" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1846">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="pipeline.decision.gate/node_view_41" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_41">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="pipeline.decision.gate/node_mean_8" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_8">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="pipeline.decision.gate/node_mean_9" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_9">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="pipeline.decision.gate/node_slice_79" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_79">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="pipeline.decision.gate/node_slice_81" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_81">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="pipeline.decision.gate/node_sub_736" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_736">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="pipeline.decision.gate/node_abs_16" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_16">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="pipeline.decision.gate/node_mean_10" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>95</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_10">
					<dim>-1</dim>
					<dim>95</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="pipeline.decision.gate/node_mean_11" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>95</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_11">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="pipeline.decision.gate/node_slice_83" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_83">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="pipeline.decision.gate/node_slice_85" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_85">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="pipeline.decision.gate/node_sub_743" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_743">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="pipeline.decision.gate/node_abs_17" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_17">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="pipeline.decision.gate/node_mean_12" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>95</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_12">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="pipeline.decision.gate/node_mean_13" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_13">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="pipeline.decision.gate/node_add_2761" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2761">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Constant_14765" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1474464" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="pipeline.decision.gate/node_add_2764" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2764">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="pipeline.decision.gate/node_mean_26" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_26">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="pipeline.decision.gate/node_div_63" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_63">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="pipeline.decision.gate/node_Unsqueeze_2174" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2182">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="val_1947" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1474472" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1947">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="pipeline.decision.gate/node_view_42" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_42">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>24</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="pipeline.decision.gate/node_mean_14" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>24</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_14">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="pipeline.decision.gate/node_mean_15" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>4</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_15">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="pipeline.decision.gate/node_slice_87" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_87">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="pipeline.decision.gate/node_slice_89" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_89">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="pipeline.decision.gate/node_sub_759" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_759">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="pipeline.decision.gate/node_abs_18" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_18">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="pipeline.decision.gate/node_mean_16" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>23</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_16">
					<dim>-1</dim>
					<dim>23</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="pipeline.decision.gate/node_mean_17" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>23</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_17">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="pipeline.decision.gate/node_slice_91" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_91">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="pipeline.decision.gate/node_slice_93" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_93">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="pipeline.decision.gate/node_sub_766" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_766">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="pipeline.decision.gate/node_abs_19" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_19">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="pipeline.decision.gate/node_mean_18" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>23</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_18">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="pipeline.decision.gate/node_mean_19" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_19">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="pipeline.decision.gate/node_add_2840" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2840">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="Constant_14766" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1474464" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="pipeline.decision.gate/node_add_2843" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2843">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="pipeline.decision.gate/node_div_64" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="pipeline.decision.gate/node_Unsqueeze_2176" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2184">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="val_2046" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1474512" size="40" />
			<output>
				<port id="0" precision="I64" names="val_2046">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="pipeline.decision.gate/node_view_43" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_43">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="pipeline.decision.gate/node_mean_20" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_20">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="pipeline.decision.gate/node_mean_21" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_21">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="pipeline.decision.gate/node_slice_95" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_95">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="pipeline.decision.gate/node_slice_97" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_97">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="pipeline.decision.gate/node_sub_782" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_782">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="pipeline.decision.gate/node_abs_20" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_20">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="pipeline.decision.gate/node_mean_22" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_22">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="pipeline.decision.gate/node_mean_23" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_23">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="pipeline.decision.gate/node_slice_99" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_99">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="pipeline.decision.gate/node_slice_101" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_101">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="pipeline.decision.gate/node_sub_789" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_789">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="pipeline.decision.gate/node_abs_21" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_21">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="pipeline.decision.gate/node_mean_24" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_24">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="pipeline.decision.gate/node_mean_25" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_25">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="pipeline.decision.gate/node_add_2919" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2919">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Constant_14767" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1474464" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="pipeline.decision.gate/node_add_2922" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2922">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="pipeline.decision.gate/node_div_65" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_65">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="pipeline.decision.gate/node_Unsqueeze_2178" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2186">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="pipeline.decision.gate/node_div_66" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_66">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="pipeline.decision.gate/node_Unsqueeze_2180" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_2188">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="pipeline.decision.gate/node_stack_5" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="7" precision="FP32" names="stack_5">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="Constant_14768" type="Const" version="opset1">
			<data element_type="f32" shape="1, 7" offset="1474552" size="28" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="pipeline.decision.gate/node_gt_10" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_10">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="Constant_14769" type="Const" version="opset1">
			<data element_type="f32" shape="1, 7" offset="1474580" size="28" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="pipeline.decision.gate/node_lt_34" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="lt_34">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="pipeline.decision.gate/node_bitwise_and_8" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_8">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="pipeline.decision.gate/node_Cast_2182" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_2190">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="pipeline.decision.gate/node_ReduceMin_2185" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_2193">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="familiar" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="familiar">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="raw_score" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="raw_score">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="pipeline.decision.threshold/node_sub_688" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_688">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Constant_14867" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="pipeline.decision.threshold/node_gt_8" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_8">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="pipeline.decision/node_bitwise_or" type="LogicalOr" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_or">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="pipeline.decision/node_bitwise_and_9" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_9">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="pipeline.decision/node_Unsqueeze_2842" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_34">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="pipeline.decision/node_unsqueeze_35" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_35">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="pipeline.decision/node_bitwise_not_2" type="LogicalNot" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="bitwise_not_2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="pred_mask" type="LogicalOr" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="pred_mask">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="val_1576" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1474608" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1576" />
			</output>
		</layer>
		<layer id="1195" name="Constant_14868" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="pipeline.decision.threshold/node_mul_1535" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1535">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Constant_14869" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1474612" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="pipeline.decision.threshold/node_abs_11" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_11">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="pipeline.decision.threshold/node_add_2616" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2616">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="pipeline.decision.threshold/node_div_46" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_46">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Constant_14870" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="pipeline.decision.threshold/node_add_2627" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2627">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="anomaly_map" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="anomaly_map">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="pipeline.decision/node_bitwise_not" type="LogicalNot" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="bitwise_not">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="pred_label" type="LogicalOr" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="pred_label">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="Constant_14871" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="pipeline.decision.threshold/node_mul_1529" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1529">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="Constant_14872" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1474612" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="pipeline.decision.threshold/node_abs_10" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_10">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="pipeline.decision.threshold/node_add_2596" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2596">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="pipeline.decision.threshold/node_div_45" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_45">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Constant_14873" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1363544" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="pipeline.decision.threshold/node_add_2601" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2601">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="pred_score" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="pred_score">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="pred_score/sink_port_0" type="Result" version="opset1" output_names="pred_score">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="1216" name="pred_label/sink_port_0" type="Result" version="opset1" output_names="pred_label">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="1217" name="anomaly_map/sink_port_0" type="Result" version="opset1" output_names="anomaly_map">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
		</layer>
		<layer id="1218" name="pred_mask/sink_port_0" type="Result" version="opset1" output_names="pred_mask">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="932" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="11" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="9" from-port="3" to-layer="13" to-port="0" />
		<edge from-layer="9" from-port="3" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="14" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="13" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1151" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1157" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1156" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1156" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1157" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1161" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1162" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1163" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1119" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1146" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1142" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1141" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1141" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1136" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1136" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1135" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1135" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1130" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1124" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1120" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="151" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="151" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="178" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="178" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="409" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="440" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="481" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="481" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="489" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1167" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="524" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="524" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="553" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="553" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="559" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="559" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="576" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="576" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="582" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="582" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="947" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="924" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="923" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="915" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="911" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="907" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="907" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="902" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="948" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="873" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="873" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="873" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="859" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="859" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="859" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="858" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="858" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1114" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1114" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1113" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1113" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1086" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1038" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1036" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1035" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1031" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1026" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1026" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="1015" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="951" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="56" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="56" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="83" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="83" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="16" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="16" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="119" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="20" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="24" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="1100" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="861" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="1049" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="136" to-port="0" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="2" />
		<edge from-layer="38" from-port="0" to-layer="136" to-port="2" />
		<edge from-layer="38" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="39" from-port="3" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="40" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="43" to-port="1" />
		<edge from-layer="42" from-port="1" to-layer="52" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="105" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="88" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="1040" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1037" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1120" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1114" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1136" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="1142" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1157" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="873" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="1163" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="917" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="968" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="1156" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="1113" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="1119" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="559" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="1135" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="951" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="1141" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="858" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="481" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="151" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="83" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="1162" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="924" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="178" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="582" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="524" to-port="2" />
		<edge from-layer="56" from-port="5" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="5" to-layer="58" to-port="0" />
		<edge from-layer="56" from-port="5" to-layer="64" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="89" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="93" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="5" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="88" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="89" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="92" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="93" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="99" to-port="0" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="105" to-port="2" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="3" />
		<edge from-layer="105" from-port="4" to-layer="202" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="2" />
		<edge from-layer="110" from-port="3" to-layer="111" to-port="1" />
		<edge from-layer="110" from-port="3" to-layer="114" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="1" to-layer="138" to-port="1" />
		<edge from-layer="114" from-port="1" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="1" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="120" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="129" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="134" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="3" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="137" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="138" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="139" from-port="1" to-layer="149" to-port="1" />
		<edge from-layer="139" from-port="1" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="148" from-port="1" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="5" to-layer="153" to-port="0" />
		<edge from-layer="151" from-port="5" to-layer="155" to-port="0" />
		<edge from-layer="151" from-port="5" to-layer="159" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="165" from-port="2" to-layer="184" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="188" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="187" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="1" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="175" from-port="1" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="178" from-port="5" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="194" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="184" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="187" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="1" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="2" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="3" />
		<edge from-layer="200" from-port="4" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="996" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="231" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="285" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="263" from-port="1" to-layer="265" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="288" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="341" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="355" from-port="1" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="1" to-layer="367" to-port="0" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="1" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="366" from-port="1" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="2" />
		<edge from-layer="408" from-port="3" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="3" to-layer="877" to-port="0" />
		<edge from-layer="409" from-port="3" to-layer="886" to-port="1" />
		<edge from-layer="409" from-port="3" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="418" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="434" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="437" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="437" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="440" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="457" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1120" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1136" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1157" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1142" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="493" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="502" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="947" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="438" from-port="0" to-layer="489" to-port="4" />
		<edge from-layer="438" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="439" from-port="0" to-layer="1026" to-port="3" />
		<edge from-layer="439" from-port="0" to-layer="902" to-port="3" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="3" />
		<edge from-layer="439" from-port="0" to-layer="489" to-port="3" />
		<edge from-layer="440" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="948" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="923" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1145" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="947" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="1117" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1142" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="1141" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="1162" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="951" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="1163" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1119" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="907" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="947" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="1120" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="923" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="924" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="924" to-port="4" />
		<edge from-layer="444" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1035" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="1096" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="998" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1031" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="1166" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="445" from-port="0" to-layer="1031" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="907" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="493" to-port="3" />
		<edge from-layer="446" from-port="5" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="461" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="457" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="911" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="1035" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="3" />
		<edge from-layer="456" from-port="0" to-layer="911" to-port="3" />
		<edge from-layer="456" from-port="0" to-layer="1035" to-port="3" />
		<edge from-layer="456" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="457" from-port="5" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="2" to-layer="461" to-port="2" />
		<edge from-layer="459" from-port="0" to-layer="461" to-port="3" />
		<edge from-layer="460" from-port="0" to-layer="505" to-port="4" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="4" />
		<edge from-layer="461" from-port="5" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="464" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="1" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="480" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="481" from-port="5" to-layer="525" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="5" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="493" from-port="5" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="502" from-port="5" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="2" to-layer="505" to-port="2" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="3" />
		<edge from-layer="505" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="513" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="524" from-port="5" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="2" />
		<edge from-layer="536" from-port="3" to-layer="558" to-port="1" />
		<edge from-layer="536" from-port="4" to-layer="581" to-port="1" />
		<edge from-layer="536" from-port="4" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="546" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="547" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="551" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="2" />
		<edge from-layer="552" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="552" from-port="0" to-layer="576" to-port="2" />
		<edge from-layer="552" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="553" from-port="5" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="1" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="5" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="567" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="576" from-port="5" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="1" to-layer="579" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="580" from-port="1" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="5" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="596" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="596" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="617" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="635" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="621" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="626" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="630" from-port="1" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="739" to-port="2" />
		<edge from-layer="640" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="650" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="1" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="661" from-port="3" to-layer="663" to-port="0" />
		<edge from-layer="661" from-port="3" to-layer="664" to-port="0" />
		<edge from-layer="661" from-port="3" to-layer="665" to-port="1" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="665" to-port="2" />
		<edge from-layer="665" from-port="3" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="739" to-port="3" />
		<edge from-layer="672" from-port="0" to-layer="679" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="681" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="1" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1190" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="747" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="739" to-port="4" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="1" to-layer="724" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="2" />
		<edge from-layer="728" from-port="3" to-layer="730" to-port="0" />
		<edge from-layer="728" from-port="3" to-layer="732" to-port="1" />
		<edge from-layer="728" from-port="3" to-layer="731" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="2" />
		<edge from-layer="732" from-port="3" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="5" />
		<edge from-layer="739" from-port="6" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="1" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="750" from-port="1" to-layer="752" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="755" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="2" />
		<edge from-layer="757" from-port="3" to-layer="759" to-port="0" />
		<edge from-layer="757" from-port="3" to-layer="1079" to-port="0" />
		<edge from-layer="757" from-port="3" to-layer="1082" to-port="0" />
		<edge from-layer="757" from-port="3" to-layer="1083" to-port="2" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="760" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="765" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="892" to-port="0" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="2" to-layer="889" to-port="2" />
		<edge from-layer="769" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="773" from-port="0" to-layer="775" to-port="2" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="3" />
		<edge from-layer="775" from-port="4" to-layer="889" to-port="0" />
		<edge from-layer="775" from-port="4" to-layer="1060" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="783" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="781" from-port="0" to-layer="783" to-port="2" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="3" />
		<edge from-layer="783" from-port="4" to-layer="976" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="822" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="842" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="852" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="812" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="802" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="832" to-port="1" />
		<edge from-layer="783" from-port="4" to-layer="785" to-port="0" />
		<edge from-layer="783" from-port="4" to-layer="792" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="785" from-port="2" to-layer="794" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="2" />
		<edge from-layer="788" from-port="3" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="2" to-layer="794" to-port="2" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="3" />
		<edge from-layer="794" from-port="4" to-layer="795" to-port="0" />
		<edge from-layer="794" from-port="4" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="2" />
		<edge from-layer="799" from-port="3" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="802" from-port="2" to-layer="804" to-port="2" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="3" />
		<edge from-layer="804" from-port="4" to-layer="805" to-port="0" />
		<edge from-layer="804" from-port="4" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="814" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="807" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="2" />
		<edge from-layer="809" from-port="3" to-layer="810" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="2" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="3" />
		<edge from-layer="814" from-port="4" to-layer="815" to-port="1" />
		<edge from-layer="814" from-port="4" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="2" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="2" />
		<edge from-layer="819" from-port="3" to-layer="820" to-port="0" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="822" from-port="2" to-layer="824" to-port="2" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="3" />
		<edge from-layer="824" from-port="4" to-layer="825" to-port="1" />
		<edge from-layer="824" from-port="4" to-layer="825" to-port="0" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="827" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="2" />
		<edge from-layer="829" from-port="3" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="2" to-layer="834" to-port="2" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="3" />
		<edge from-layer="834" from-port="4" to-layer="835" to-port="0" />
		<edge from-layer="834" from-port="4" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="844" to-port="1" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="2" />
		<edge from-layer="839" from-port="3" to-layer="840" to-port="0" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="844" to-port="2" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="3" />
		<edge from-layer="844" from-port="4" to-layer="845" to-port="0" />
		<edge from-layer="844" from-port="4" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="847" from-port="2" to-layer="854" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="849" to-port="2" />
		<edge from-layer="849" from-port="3" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="2" to-layer="852" to-port="0" />
		<edge from-layer="852" from-port="2" to-layer="854" to-port="2" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="3" />
		<edge from-layer="854" from-port="4" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="4" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="977" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="858" from-port="5" to-layer="889" to-port="1" />
		<edge from-layer="858" from-port="5" to-layer="890" to-port="1" />
		<edge from-layer="858" from-port="5" to-layer="1061" to-port="1" />
		<edge from-layer="858" from-port="5" to-layer="865" to-port="0" />
		<edge from-layer="858" from-port="5" to-layer="859" to-port="0" />
		<edge from-layer="858" from-port="5" to-layer="870" to-port="0" />
		<edge from-layer="858" from-port="5" to-layer="883" to-port="0" />
		<edge from-layer="859" from-port="5" to-layer="860" to-port="0" />
		<edge from-layer="860" from-port="1" to-layer="861" to-port="1" />
		<edge from-layer="861" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="866" from-port="1" to-layer="867" to-port="0" />
		<edge from-layer="866" from-port="1" to-layer="868" to-port="1" />
		<edge from-layer="866" from-port="1" to-layer="870" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="869" from-port="1" to-layer="872" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="2" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="3" />
		<edge from-layer="872" from-port="4" to-layer="983" to-port="0" />
		<edge from-layer="872" from-port="4" to-layer="873" to-port="0" />
		<edge from-layer="873" from-port="5" to-layer="1060" to-port="1" />
		<edge from-layer="873" from-port="5" to-layer="1017" to-port="0" />
		<edge from-layer="873" from-port="5" to-layer="898" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="875" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="948" to-port="2" />
		<edge from-layer="875" from-port="0" to-layer="915" to-port="2" />
		<edge from-layer="875" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="1133" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="2" />
		<edge from-layer="877" from-port="3" to-layer="884" to-port="1" />
		<edge from-layer="877" from-port="3" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="880" from-port="0" to-layer="882" to-port="2" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="3" />
		<edge from-layer="882" from-port="4" to-layer="1024" to-port="0" />
		<edge from-layer="882" from-port="4" to-layer="897" to-port="0" />
		<edge from-layer="883" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="884" from-port="2" to-layer="1024" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="1024" to-port="2" />
		<edge from-layer="886" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="889" to-port="3" />
		<edge from-layer="889" from-port="4" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="1" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="897" to-port="2" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="3" />
		<edge from-layer="897" from-port="4" to-layer="901" to-port="0" />
		<edge from-layer="898" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="898" from-port="2" to-layer="939" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="902" from-port="5" to-layer="903" to-port="0" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="909" to-port="0" />
		<edge from-layer="907" from-port="5" to-layer="908" to-port="0" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="911" from-port="5" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="918" to-port="2" />
		<edge from-layer="914" from-port="0" to-layer="1038" to-port="3" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="3" />
		<edge from-layer="915" from-port="5" to-layer="916" to-port="0" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="3" />
		<edge from-layer="918" from-port="4" to-layer="919" to-port="0" />
		<edge from-layer="919" from-port="1" to-layer="921" to-port="0" />
		<edge from-layer="920" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="922" from-port="1" to-layer="923" to-port="0" />
		<edge from-layer="922" from-port="1" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="5" to-layer="928" to-port="1" />
		<edge from-layer="923" from-port="5" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="5" to-layer="928" to-port="0" />
		<edge from-layer="924" from-port="5" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="928" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="929" from-port="1" to-layer="946" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="938" to-port="2" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="1" to-layer="932" to-port="1" />
		<edge from-layer="932" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="934" from-port="0" to-layer="936" to-port="2" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="3" />
		<edge from-layer="936" from-port="4" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="3" />
		<edge from-layer="938" from-port="4" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="2" />
		<edge from-layer="941" from-port="3" to-layer="1020" to-port="0" />
		<edge from-layer="941" from-port="3" to-layer="943" to-port="0" />
		<edge from-layer="941" from-port="3" to-layer="944" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="2" />
		<edge from-layer="946" from-port="3" to-layer="948" to-port="0" />
		<edge from-layer="946" from-port="3" to-layer="951" to-port="0" />
		<edge from-layer="946" from-port="3" to-layer="947" to-port="0" />
		<edge from-layer="947" from-port="5" to-layer="952" to-port="0" />
		<edge from-layer="948" from-port="5" to-layer="949" to-port="0" />
		<edge from-layer="949" from-port="1" to-layer="950" to-port="0" />
		<edge from-layer="950" from-port="1" to-layer="952" to-port="1" />
		<edge from-layer="951" from-port="5" to-layer="952" to-port="2" />
		<edge from-layer="952" from-port="3" to-layer="954" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="955" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="0" />
		<edge from-layer="971" from-port="1" to-layer="1053" to-port="0" />
		<edge from-layer="971" from-port="1" to-layer="1056" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="2" />
		<edge from-layer="973" from-port="3" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="2" />
		<edge from-layer="983" from-port="3" to-layer="985" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="987" from-port="1" to-layer="989" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="993" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="1013" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="997" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1004" from-port="1" to-layer="1006" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1009" from-port="1" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1011" from-port="1" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1018" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1021" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="3" />
		<edge from-layer="1024" from-port="4" to-layer="1025" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1026" from-port="5" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="2" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1031" from-port="5" to-layer="1032" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1041" to-port="1" />
		<edge from-layer="1035" from-port="5" to-layer="1036" to-port="0" />
		<edge from-layer="1036" from-port="2" to-layer="1037" to-port="0" />
		<edge from-layer="1037" from-port="2" to-layer="1041" to-port="2" />
		<edge from-layer="1038" from-port="5" to-layer="1039" to-port="0" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="1040" from-port="2" to-layer="1041" to-port="3" />
		<edge from-layer="1041" from-port="4" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="1" to-layer="1044" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="1" to-layer="1049" to-port="0" />
		<edge from-layer="1045" from-port="1" to-layer="1047" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1047" to-port="2" />
		<edge from-layer="1047" from-port="3" to-layer="1050" to-port="0" />
		<edge from-layer="1048" from-port="0" to-layer="1049" to-port="2" />
		<edge from-layer="1049" from-port="3" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1056" to-port="1" />
		<edge from-layer="1056" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1057" from-port="1" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1060" to-port="2" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="3" />
		<edge from-layer="1060" from-port="4" to-layer="1061" to-port="0" />
		<edge from-layer="1061" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1066" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1066" to-port="1" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="2" />
		<edge from-layer="1066" from-port="3" to-layer="1069" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="2" />
		<edge from-layer="1069" from-port="3" to-layer="1074" to-port="1" />
		<edge from-layer="1069" from-port="3" to-layer="1071" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1083" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1081" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1077" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="3" to-layer="1184" to-port="0" />
		<edge from-layer="1083" from-port="3" to-layer="1085" to-port="0" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="1084" from-port="0" to-layer="1185" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1086" to-port="0" />
		<edge from-layer="1086" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1086" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1086" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1087" from-port="0" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1092" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1096" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1098" from-port="2" to-layer="1128" to-port="0" />
		<edge from-layer="1098" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1098" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1099" from-port="0" to-layer="1100" to-port="2" />
		<edge from-layer="1100" from-port="3" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="2" />
		<edge from-layer="1103" from-port="3" to-layer="1104" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1175" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="2" />
		<edge from-layer="1106" from-port="3" to-layer="1107" to-port="0" />
		<edge from-layer="1107" from-port="2" to-layer="1175" to-port="2" />
		<edge from-layer="1108" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1108" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1108" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1109" from-port="0" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1113" from-port="5" to-layer="1115" to-port="0" />
		<edge from-layer="1114" from-port="5" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1117" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1119" from-port="5" to-layer="1121" to-port="0" />
		<edge from-layer="1120" from-port="5" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1122" from-port="1" to-layer="1123" to-port="0" />
		<edge from-layer="1123" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1124" from-port="2" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1127" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1173" to-port="0" />
		<edge from-layer="1127" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1128" from-port="2" to-layer="1129" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1150" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1171" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="2" to-layer="1175" to-port="3" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="0" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1134" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1134" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1134" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1135" from-port="5" to-layer="1137" to-port="0" />
		<edge from-layer="1136" from-port="5" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="1" to-layer="1139" to-port="0" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1140" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1141" from-port="5" to-layer="1143" to-port="0" />
		<edge from-layer="1142" from-port="5" to-layer="1143" to-port="1" />
		<edge from-layer="1143" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1144" from-port="1" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="1" />
		<edge from-layer="1147" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="2" to-layer="1175" to-port="4" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1156" from-port="5" to-layer="1158" to-port="0" />
		<edge from-layer="1157" from-port="5" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1159" to-port="0" />
		<edge from-layer="1159" from-port="1" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1161" from-port="2" to-layer="1168" to-port="0" />
		<edge from-layer="1162" from-port="5" to-layer="1164" to-port="0" />
		<edge from-layer="1163" from-port="5" to-layer="1164" to-port="1" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1165" from-port="1" to-layer="1166" to-port="0" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="2" to-layer="1168" to-port="1" />
		<edge from-layer="1168" from-port="2" to-layer="1170" to-port="0" />
		<edge from-layer="1169" from-port="0" to-layer="1170" to-port="1" />
		<edge from-layer="1170" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1170" from-port="2" to-layer="1173" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1175" to-port="5" />
		<edge from-layer="1173" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1174" from-port="2" to-layer="1175" to-port="6" />
		<edge from-layer="1175" from-port="7" to-layer="1179" to-port="0" />
		<edge from-layer="1175" from-port="7" to-layer="1177" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1182" to-port="0" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1183" from-port="1" to-layer="1188" to-port="0" />
		<edge from-layer="1184" from-port="2" to-layer="1185" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1209" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1205" to-port="0" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1190" to-port="0" />
		<edge from-layer="1189" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1190" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="0" />
		<edge from-layer="1192" from-port="1" to-layer="1193" to-port="1" />
		<edge from-layer="1192" from-port="1" to-layer="1203" to-port="0" />
		<edge from-layer="1193" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1194" from-port="0" to-layer="1203" to-port="1" />
		<edge from-layer="1194" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1200" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1199" to-port="0" />
		<edge from-layer="1198" from-port="1" to-layer="1199" to-port="1" />
		<edge from-layer="1199" from-port="2" to-layer="1200" to-port="1" />
		<edge from-layer="1200" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1201" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="2" />
		<edge from-layer="1203" from-port="3" to-layer="1217" to-port="0" />
		<edge from-layer="1204" from-port="1" to-layer="1205" to-port="1" />
		<edge from-layer="1204" from-port="1" to-layer="1214" to-port="0" />
		<edge from-layer="1205" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1206" from-port="0" to-layer="1207" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1210" to-port="0" />
		<edge from-layer="1209" from-port="1" to-layer="1210" to-port="1" />
		<edge from-layer="1210" from-port="2" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1213" to-port="0" />
		<edge from-layer="1212" from-port="0" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="2" />
		<edge from-layer="1214" from-port="3" to-layer="1215" to-port="0" />
	</edges>
	<rt_info>
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<anomalib_inai value="{&quot;format&quot;: 2, &quot;model&quot;: &quot;Inai&quot;, &quot;post_processor&quot;: &quot;FalseAlarmFilter&quot;, &quot;white_level&quot;: null, &quot;calibration&quot;: {&quot;scores&quot;: [1.0500602722167969, 1.0308828353881836, 0.9378587007522583, 0.7741684913635254, 0.6420375108718872, 0.6378649473190308, 0.9292746782302856, 0.22156214714050293, 1.1679651737213135, 0.9739229679107666, 0.389225035905838, 0.6899814009666443, 0.4317891299724579, 2.1805105209350586, 1.2687046527862549, 0.7350816130638123, 1.6784796714782715, 1.0219008922576904, 0.750734806060791, 0.8464805483818054, 0.6744387149810791, 0.5606289505958557, 2.0516529083251953, 1.7538607120513916, 0.6429692506790161, 0.874526858329773, 1.9377965927124023, 0.7755424380302429, 0.7084679007530212, 0.9945172071456909, 0.6404748558998108, 0.8524949550628662, 0.6744163036346436, 0.6589148044586182, 0.3933640122413635, 0.5455118417739868, 0.4508899748325348, 0.7269097566604614, 1.483297348022461, 0.7487212419509888, 0.7938746213912964, 0.45563259720802307, 1.0750524997711182, 0.9258190393447876, 0.5719016194343567, 0.773535966873169, 0.4581308960914612, 0.4416864812374115, 0.7067866325378418, 1.1851527690887451, 0.5927788019180298, 0.8162948489189148, 0.7096627354621887, 0.7111005187034607, 0.7286731004714966, 0.16147015988826752, 1.1468236446380615, 1.5100715160369873, 0.40297403931617737, 0.7895102500915527, 0.7953990697860718, 0.8861799836158752, 1.6520144939422607, 0.799289882183075, 0.4919493496417999, 0.9568765163421631, 1.1251903772354126, 0.5164304971694946, 1.294492244720459, 0.7824560403823853, 1.287351369857788, 0.2798042595386505, 0.7448816895484924, 2.1180267333984375, 0.3686371445655823, 0.5652819871902466, 0.7804075479507446, 1.5938880443572998, 1.1464622020721436, 0.3656652271747589, 0.8824025392532349, 0.7436883449554443, 1.2319920063018799, 0.43271973729133606, 0.6469005942344666, 0.968070387840271, 0.48605841398239136, 0.8560811877250671, 0.8621766567230225, 1.1945812702178955, 0.5797675251960754, 0.6090203523635864, 0.6666807532310486, 1.1161161661148071, 0.6464425325393677, 0.6144949197769165, 0.8745522499084473, 0.7620241045951843, 0.7313218116760254, 0.7012341618537903, 1.1676745414733887, 0.8821592330932617, 0.9077608585357666, 0.7637316584587097, 0.2294865995645523, 1.0330021381378174, 1.1660425662994385, 0.8472362756729126, 1.1100529432296753, 1.1957671642303467, 0.2142232060432434, 0.7335547804832458, 0.6542841792106628, 1.4514029026031494, 0.6023511290550232, 0.6155385375022888, 0.7573140859603882, 1.0652165412902832, 1.227644681930542, 0.674842357635498], &quot;parts&quot;: [15, 33, 37, 13, 17, 14, 25, 9, 27, 5, 39, 4, 2, 12, 1, 7, 35, 22, 0, 20, 6, 31, 23, 30, 3, 11, 32, 34, 19, 8, 29, 18, 26, 16, 24, 28, 21, 10, 36, 38, 15, 33, 37, 13, 17, 14, 25, 9, 27, 5, 39, 4, 2, 12, 1, 7, 35, 22, 0, 20, 6, 31, 23, 30, 3, 11, 32, 34, 19, 8, 29, 18, 26, 16, 24, 28, 21, 10, 36, 38, 15, 33, 37, 13, 17, 14, 25, 9, 27, 5, 39, 4, 2, 12, 1, 7, 35, 22, 0, 20, 6, 31, 23, 30, 3, 11, 32, 34, 19, 8, 29, 18, 26, 16, 24, 28, 21, 10, 36, 38], &quot;scale&quot;: 0.6354038342833519, &quot;threshold&quot;: 1.9377965927124023, &quot;rate&quot;: 0.048780487804878044, &quot;review_threshold&quot;: 1.1660425662994385, &quot;review_rate&quot;: 0.19512195121951212, &quot;asked_rate&quot;: null, &quot;asked_review_rate&quot;: 0.2, &quot;products&quot;: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], &quot;painted&quot;: [1.1328012943267822, 6.9983930587768555, 1.5350513458251953, 8.677148818969727, 1.3599646091461182, 1.8627498149871826, 3.3082385063171387, 0.9559080600738525, 4.136038303375244, 2.8381805419921875, 3.260012149810791, 2.2723681926727295, 6.1441473960876465, 1.1636743545532227, 6.837489604949951, 1.1256468296051025, 6.092544078826904, 11.483036041259766, 1.0218331813812256, 2.2651567459106445, 1.2513468265533447, 1.5186359882354736, 3.6629810333251953, 3.502082347869873, 2.2968130111694336, 3.745567560195923, 2.097601890563965, 6.966406345367432, 3.1527624130249023, 1.590678095817566, 4.569154739379883, 1.5924439430236816, 0.7458442449569702, 1.7500526905059814, 1.0481290817260742, 1.0003650188446045, 5.437832355499268, 6.492859840393066, 1.153412103652954, 1.4543707370758057, 2.079737901687622, 1.5129098892211914, 0.8588733673095703, 1.305440902709961, 0.6820816993713379, 3.3498520851135254, 3.758127450942993, 3.9996612071990967], &quot;set_aside&quot;: {}, &quot;appearance&quot;: {&quot;usual&quot;: [-0.9086164999457103, 0.07614267234778951, 0.0035836185120073356, -0.08639356525951827, -0.9494187703498275], &quot;errors&quot;: [0.011854467520444995, 2.4613026971994953e-05, 3.16486147203343e-05, 1.934955454142374e-05, 0.010777151293976835], &quot;size&quot;: [96, 128], &quot;picture&quot;: &quot;&quot;}, &quot;min_length&quot;: 30.0, &quot;mm_per_pixel&quot;: 0.05}, &quot;seen&quot;: [&quot;015a4eac24d29cd5&quot;, &quot;021d68175ca2855d&quot;, &quot;0b099ba871cec31f&quot;, &quot;0d83aec49f1819e9&quot;, &quot;0ee36350125b6bf6&quot;, &quot;1053bac3606e4827&quot;, &quot;1386d22b311d2f5e&quot;, &quot;14f2844402ea74f9&quot;, &quot;19b484ffce098a9b&quot;, &quot;1c411f97eb92e24c&quot;, &quot;22cf8d5849ffb3b3&quot;, &quot;23a513eb5f288e7b&quot;, &quot;26ede8adeaa63e92&quot;, &quot;2736ab016ee6a65f&quot;, &quot;276a96624fdebb49&quot;, &quot;29b5c1c9bcffd8ba&quot;, &quot;30ad98cd91dc8b70&quot;, &quot;33f5405be83e9f1f&quot;, &quot;426aacfb308bbd85&quot;, &quot;435a54e43618351d&quot;, &quot;48b5eefff8405f47&quot;, &quot;4949084f11ffb621&quot;, &quot;4a3bf938e98a2461&quot;, &quot;4cbe2c68cc41ec92&quot;, &quot;4f4f466fce83045b&quot;, &quot;59aedaa3858914d8&quot;, &quot;5a2379e5d014ec16&quot;, &quot;65ba6b5f7aca5739&quot;, &quot;6a13028440ebb493&quot;, &quot;6c1d298591cf6657&quot;, &quot;6c50c4ff2ac3245a&quot;, &quot;70b17c6a712f98ac&quot;, &quot;8606e08103b8a7c8&quot;, &quot;8c874e2468a1bdc7&quot;, &quot;8d945f4d611b13ab&quot;, &quot;8e2da67cb7f5e25e&quot;, &quot;9484ff9693698c6e&quot;, &quot;9a58150ab4bf364e&quot;, &quot;a08720d90a3fa975&quot;, &quot;a5c2cd148d4378ab&quot;, &quot;a6d4352efe4f0b6a&quot;, &quot;b6c201bad16f8213&quot;, &quot;bef29a619048ec0d&quot;, &quot;c014d9f200023e16&quot;, &quot;c9d35960bb6bef01&quot;, &quot;d1877c38764919c7&quot;, &quot;dd24a5aa328ccbfc&quot;, &quot;f147bfc3a610e2b8&quot;, &quot;f9f756373d008ee2&quot;], &quot;input_size&quot;: null, &quot;compression&quot;: null}" />
		<anomalib_inai_weights_sha256 value="6edfee8b96562dc475f42e39b3ad96b4b365c5c294dc6f7c7d76091243a9cf60" />
		<conversion_parameters>
			<framework value="onnx" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
