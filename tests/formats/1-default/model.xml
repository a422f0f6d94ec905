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
		<layer id="1" name="val_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="val_5" />
			</output>
		</layer>
		<layer id="2" name="pipeline.calibrator.inspected" type="Const" version="opset1">
			<data element_type="boolean" shape="64, 96" offset="8" size="6144" />
			<output>
				<port id="0" precision="BOOL" names="pipeline.calibrator.inspected">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="pipeline.model.spreaders.0.rows" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8" offset="6152" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.spreaders.0.rows">
					<dim>64</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="val_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_8" />
			</output>
		</layer>
		<layer id="5" name="ShapeOf_9260" type="ShapeOf" version="opset3">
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
		<layer id="6" name="Constant_9261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_9262" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="8" name="Gather_9263" type="Gather" version="opset8">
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
		<layer id="9" name="Squeeze_9264" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_29" />
			</output>
		</layer>
		<layer id="10" name="val_9" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_9" />
			</output>
		</layer>
		<layer id="11" name="pipeline.framer/node_sym_max" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max" />
			</output>
		</layer>
		<layer id="12" name="pipeline.framer/node_mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_14" />
			</output>
		</layer>
		<layer id="13" name="add_9" type="Const" version="opset1">
			<data element_type="i64" shape="64" offset="8216" size="512" />
			<output>
				<port id="0" precision="I64" names="add_9">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="pipeline.framer/node_mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_7">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="val_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_26">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="pipeline.framer/node_unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="17" name="val_7" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_7" />
			</output>
		</layer>
		<layer id="18" name="pipeline.framer/node_arange" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="arange">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_8953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8736" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Multiply_8671" type="Multiply" version="opset1">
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
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_8954" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="pipeline.framer/node_mul_4" type="Add" version="opset1">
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
				<port id="2" precision="I64" names="mul_4">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="pipeline.framer/node_sub_4" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_4">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="pipeline.framer/node_abs_1" type="Abs" version="opset1">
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
		<layer id="25" name="pipeline.framer/node_add_19" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_19">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="pipeline.framer/node_clamp" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="pipeline.framer/node_cumsum" type="CumSum" version="opset3">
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
		<layer id="28" name="pipeline.framer/node__to_copy_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="val_19" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64" names="val_19">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="val_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8752" size="8" />
			<output>
				<port id="0" precision="I64" names="val_23">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="pipeline.framer/node_slice_1" type="Slice" version="opset8">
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
		<layer id="32" name="pipeline.framer/node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Constant_8955" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="pipeline.framer/node_div" type="Multiply" version="opset1">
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
		<layer id="35" name="pipeline.framer/node_div_1" type="Divide" version="opset1">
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
		<layer id="36" name="pipeline.framer/node_round_1" type="Round" version="opset5">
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
		<layer id="37" name="pipeline.framer/node_sub_14" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_14">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="pipeline.framer/node__to_copy_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="pipeline.framer/node_div_2" type="Divide" version="opset1">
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
		<layer id="40" name="pipeline.framer/node_round_2" type="Round" version="opset5">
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
		<layer id="41" name="pipeline.framer/node_sub_19" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_19">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Constant_8956" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="pipeline.framer/node_div_3" type="Multiply" version="opset1">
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
		<layer id="44" name="Constant_9256" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_9257" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="Gather_9258" type="Gather" version="opset8">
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
		<layer id="47" name="Squeeze_9259" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_30" />
			</output>
		</layer>
		<layer id="48" name="val_31" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8776" size="8" />
			<output>
				<port id="0" precision="I64" names="val_31" />
			</output>
		</layer>
		<layer id="49" name="pipeline.framer/node_sym_max_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max_1" />
			</output>
		</layer>
		<layer id="50" name="pipeline.framer/node_mul_55" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_55" />
			</output>
		</layer>
		<layer id="51" name="add_68" type="Const" version="opset1">
			<data element_type="i64" shape="96" offset="8784" size="768" />
			<output>
				<port id="0" precision="I64" names="add_68">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="pipeline.framer/node_mul_48" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_48">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="pipeline.framer/node_unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="54" name="pipeline.framer/node_arange_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="arange_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_8957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="9552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Multiply_8678" type="Multiply" version="opset1">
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
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_8958" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="pipeline.framer/node_mul_45" type="Add" version="opset1">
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
				<port id="2" precision="I64" names="mul_45">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="pipeline.framer/node_sub_26" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_26">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="pipeline.framer/node_abs_2" type="Abs" version="opset1">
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
		<layer id="61" name="pipeline.framer/node_add_78" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_78">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="pipeline.framer/node_clamp_1" type="Clamp" version="opset1">
			<data min="0" max="9.2233720368547758e+18" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_1">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="pipeline.framer/node_cumsum_1" type="CumSum" version="opset3">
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
		<layer id="64" name="pipeline.framer/node__to_copy_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_4">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="pipeline.framer/node_slice_2" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="slice_2">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="pipeline.framer/node__to_copy_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_3">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Constant_8959" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="pipeline.framer/node_div_4" type="Multiply" version="opset1">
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
		<layer id="69" name="pipeline.framer/node_div_5" type="Divide" version="opset1">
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
		<layer id="70" name="pipeline.framer/node_round_3" type="Round" version="opset5">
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
		<layer id="71" name="pipeline.framer/node_sub_36" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_36">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="pipeline.framer/node__to_copy_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_5">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="pipeline.framer/node_div_6" type="Divide" version="opset1">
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
		<layer id="74" name="pipeline.framer/node_round_4" type="Round" version="opset5">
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
		<layer id="75" name="pipeline.framer/node_sub_41" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_41">
					<dim>96</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_8960" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="pipeline.framer/node_div_7" type="Multiply" version="opset1">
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
		<layer id="78" name="pipeline.framer/node_matmul" type="MatMul" version="opset1">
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
		<layer id="79" name="pipeline.framer/node_matmul_1" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_8961" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="9560" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="pipeline.model.encoders.0/node_sub_48" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="sub_48">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_3041" type="Const" version="opset1">
			<data element_type="f32" shape="32, 3, 3, 3" offset="9572" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="pipeline.model.encoders.0.network.0.0/node_conv2d/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="84" name="Reshape_113" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="13028" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="pipeline.model.encoders.0.network.0.0/node_conv2d" type="Add" version="opset1">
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
		<layer id="86" name="pipeline.model.encoders.0.network.0.1/node_silu" type="Swish" version="opset4">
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
		<layer id="87" name="Reshape_126" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 3, 3" offset="13156" size="1152" />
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
		<layer id="88" name="pipeline.model.encoders.0.network.1.0.conv_dw/node_conv2d_1/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="89" name="Reshape_176" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="14308" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="pipeline.model.encoders.0.network.1.0.conv_dw/node_conv2d_1" type="Add" version="opset1">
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
		<layer id="91" name="pipeline.model.encoders.0.network.1.0.bn1/node_silu_1" type="Swish" version="opset4">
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
		<layer id="92" name="val_51" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14440" size="16" />
			<output>
				<port id="0" precision="I64" names="val_51">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="pipeline.model.encoders.0.network.1.0.se/node_mean" type="ReduceMean" version="opset1">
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
		<layer id="94" name="pipeline.model.encoders.0.network.1.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="14456" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.1.0.se.conv_reduce.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="pipeline.model.encoders.0.network.1.0.se.conv_reduce/node_conv2d_2/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="96" name="Reshape_195" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="15480" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="pipeline.model.encoders.0.network.1.0.se.conv_reduce/node_conv2d_2" type="Add" version="opset1">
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
		<layer id="98" name="pipeline.model.encoders.0.network.1.0.se.act1/node_silu_2" type="Swish" version="opset4">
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
		<layer id="99" name="pipeline.model.encoders.0.network.1.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 8, 1, 1" offset="15512" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.1.0.se.conv_expand.weight">
					<dim>32</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="pipeline.model.encoders.0.network.1.0.se.conv_expand/node_conv2d_3/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="101" name="Reshape_212" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="16536" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="pipeline.model.encoders.0.network.1.0.se.conv_expand/node_conv2d_3" type="Add" version="opset1">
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
		<layer id="103" name="pipeline.model.encoders.0.network.1.0.se.gate/node_sigmoid" type="Sigmoid" version="opset1">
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
		<layer id="104" name="pipeline.model.encoders.0.network.1.0.se/node_mul_148" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_148">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="pipeline.model.encoders.0.network.1.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 32, 1, 1" offset="16664" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.1.0.conv_pw.weight">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="pipeline.model.encoders.0.network.1.0.conv_pw/node_conv2d_4/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="107" name="Reshape_229" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="18712" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="pipeline.model.encoders.0.network.1.0.conv_pw/node_conv2d_4" type="Add" version="opset1">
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
		<layer id="109" name="pipeline.model.encoders.0.network.2.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96, 16, 1, 1" offset="18776" size="6144" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.0.conv_pw.weight">
					<dim>96</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="pipeline.model.encoders.0.network.2.0.conv_pw/node_conv2d_5/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="111" name="Reshape_244" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="24920" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="pipeline.model.encoders.0.network.2.0.conv_pw/node_conv2d_5" type="Add" version="opset1">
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
		<layer id="113" name="pipeline.model.encoders.0.network.2.0.bn1/node_silu_3" type="Swish" version="opset4">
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
		<layer id="114" name="Reshape_257" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="25304" size="3456" />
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
		<layer id="115" name="pipeline.model.encoders.0.network.2.0.conv_dw/node_conv2d_6/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="116" name="Reshape_307" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="28760" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="pipeline.model.encoders.0.network.2.0.conv_dw/node_conv2d_6" type="Add" version="opset1">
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
		<layer id="118" name="pipeline.model.encoders.0.network.2.0.bn2/node_silu_4" type="Swish" version="opset4">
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
		<layer id="119" name="pipeline.model.encoders.0.network.2.0.se/node_mean_1" type="ReduceMean" version="opset1">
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
		<layer id="120" name="pipeline.model.encoders.0.network.2.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 96, 1, 1" offset="29144" size="1536" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.0.se.conv_reduce.weight">
					<dim>4</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="pipeline.model.encoders.0.network.2.0.se.conv_reduce/node_conv2d_7/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="122" name="Reshape_325" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 1, 1" offset="30680" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="pipeline.model.encoders.0.network.2.0.se.conv_reduce/node_conv2d_7" type="Add" version="opset1">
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
		<layer id="124" name="pipeline.model.encoders.0.network.2.0.se.act1/node_silu_5" type="Swish" version="opset4">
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
		<layer id="125" name="pipeline.model.encoders.0.network.2.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96, 4, 1, 1" offset="30696" size="1536" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.0.se.conv_expand.weight">
					<dim>96</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="pipeline.model.encoders.0.network.2.0.se.conv_expand/node_conv2d_8/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="127" name="Reshape_342" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="32232" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="pipeline.model.encoders.0.network.2.0.se.conv_expand/node_conv2d_8" type="Add" version="opset1">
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
		<layer id="129" name="pipeline.model.encoders.0.network.2.0.se.gate/node_sigmoid_1" type="Sigmoid" version="opset1">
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
		<layer id="130" name="pipeline.model.encoders.0.network.2.0.se/node_mul_207" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_207">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="pipeline.model.encoders.0.network.2.0.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="24, 96, 1, 1" offset="32616" size="9216" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.0.conv_pwl.weight">
					<dim>24</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="pipeline.model.encoders.0.network.2.0.conv_pwl/node_conv2d_9/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="133" name="Reshape_359" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="41832" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="pipeline.model.encoders.0.network.2.0.conv_pwl/node_conv2d_9" type="Add" version="opset1">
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
		<layer id="135" name="pipeline.model.encoders.0.network.2.1.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 24, 1, 1" offset="41928" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.1.conv_pw.weight">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="pipeline.model.encoders.0.network.2.1.conv_pw/node_conv2d_10/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="137" name="Reshape_374" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="55752" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="pipeline.model.encoders.0.network.2.1.conv_pw/node_conv2d_10" type="Add" version="opset1">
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
		<layer id="139" name="pipeline.model.encoders.0.network.2.1.bn1/node_silu_6" type="Swish" version="opset4">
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
		<layer id="140" name="Reshape_387" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 3, 3" offset="56328" size="5184" />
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
		<layer id="141" name="pipeline.model.encoders.0.network.2.1.conv_dw/node_conv2d_11/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="142" name="Reshape_437" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="61512" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="pipeline.model.encoders.0.network.2.1.conv_dw/node_conv2d_11" type="Add" version="opset1">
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
		<layer id="144" name="pipeline.model.encoders.0.network.2.1.bn2/node_silu_7" type="Swish" version="opset4">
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
		<layer id="145" name="pipeline.model.encoders.0.network.2.1.se/node_mean_2" type="ReduceMean" version="opset1">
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
		<layer id="146" name="pipeline.model.encoders.0.network.2.1.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="6, 144, 1, 1" offset="62088" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.1.se.conv_reduce.weight">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="pipeline.model.encoders.0.network.2.1.se.conv_reduce/node_conv2d_12/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="148" name="Reshape_455" type="Const" version="opset1">
			<data element_type="f32" shape="1, 6, 1, 1" offset="65544" size="24" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="pipeline.model.encoders.0.network.2.1.se.conv_reduce/node_conv2d_12" type="Add" version="opset1">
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
		<layer id="150" name="pipeline.model.encoders.0.network.2.1.se.act1/node_silu_8" type="Swish" version="opset4">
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
		<layer id="151" name="pipeline.model.encoders.0.network.2.1.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 6, 1, 1" offset="65568" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.1.se.conv_expand.weight">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="pipeline.model.encoders.0.network.2.1.se.conv_expand/node_conv2d_13/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="153" name="Reshape_472" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="69024" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="pipeline.model.encoders.0.network.2.1.se.conv_expand/node_conv2d_13" type="Add" version="opset1">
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
		<layer id="155" name="pipeline.model.encoders.0.network.2.1.se.gate/node_sigmoid_2" type="Sigmoid" version="opset1">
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
		<layer id="156" name="pipeline.model.encoders.0.network.2.1.se/node_mul_266" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_266">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="pipeline.model.encoders.0.network.2.1.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="24, 144, 1, 1" offset="69600" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.2.1.conv_pwl.weight">
					<dim>24</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="pipeline.model.encoders.0.network.2.1.conv_pwl/node_conv2d_14/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="159" name="Reshape_489" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="83424" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="pipeline.model.encoders.0.network.2.1.conv_pwl/node_conv2d_14" type="Add" version="opset1">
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
		<layer id="161" name="pipeline.model.encoders.0.network.2.1/node_add_360" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_360">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="pipeline.model.encoders.0/node_avg_pool2d" type="AvgPool" version="opset16">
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
				<port id="1" precision="FP32" names="avg_pool2d">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="pipeline.model.encoders.0.network.3.0.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 24, 1, 1" offset="83520" size="13824" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.0.conv_pw.weight">
					<dim>144</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="pipeline.model.encoders.0.network.3.0.conv_pw/node_conv2d_15/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="165" name="Reshape_505" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="97344" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="pipeline.model.encoders.0.network.3.0.conv_pw/node_conv2d_15" type="Add" version="opset1">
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
		<layer id="167" name="pipeline.model.encoders.0.network.3.0.bn1/node_silu_9" type="Swish" version="opset4">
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
		<layer id="168" name="Reshape_518" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 5, 5" offset="97920" size="14400" />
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
		<layer id="169" name="pipeline.model.encoders.0.network.3.0.conv_dw/node_conv2d_16/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="170" name="Reshape_568" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="112320" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="pipeline.model.encoders.0.network.3.0.conv_dw/node_conv2d_16" type="Add" version="opset1">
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
		<layer id="172" name="pipeline.model.encoders.0.network.3.0.bn2/node_silu_10" type="Swish" version="opset4">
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
		<layer id="173" name="pipeline.model.encoders.0.network.3.0.se/node_mean_3" type="ReduceMean" version="opset1">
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
		<layer id="174" name="pipeline.model.encoders.0.network.3.0.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="6, 144, 1, 1" offset="112896" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.0.se.conv_reduce.weight">
					<dim>6</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="pipeline.model.encoders.0.network.3.0.se.conv_reduce/node_conv2d_17/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="176" name="Reshape_586" type="Const" version="opset1">
			<data element_type="f32" shape="1, 6, 1, 1" offset="116352" size="24" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="pipeline.model.encoders.0.network.3.0.se.conv_reduce/node_conv2d_17" type="Add" version="opset1">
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
		<layer id="178" name="pipeline.model.encoders.0.network.3.0.se.act1/node_silu_11" type="Swish" version="opset4">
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
		<layer id="179" name="pipeline.model.encoders.0.network.3.0.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="144, 6, 1, 1" offset="116376" size="3456" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.0.se.conv_expand.weight">
					<dim>144</dim>
					<dim>6</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="pipeline.model.encoders.0.network.3.0.se.conv_expand/node_conv2d_18/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="181" name="Reshape_603" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="119832" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="pipeline.model.encoders.0.network.3.0.se.conv_expand/node_conv2d_18" type="Add" version="opset1">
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
		<layer id="183" name="pipeline.model.encoders.0.network.3.0.se.gate/node_sigmoid_3" type="Sigmoid" version="opset1">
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
		<layer id="184" name="pipeline.model.encoders.0.network.3.0.se/node_mul_327" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_327">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="pipeline.model.encoders.0.network.3.0.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="40, 144, 1, 1" offset="120408" size="23040" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.0.conv_pwl.weight">
					<dim>40</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="pipeline.model.encoders.0.network.3.0.conv_pwl/node_conv2d_19/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="187" name="Reshape_620" type="Const" version="opset1">
			<data element_type="f32" shape="1, 40, 1, 1" offset="143448" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="pipeline.model.encoders.0.network.3.0.conv_pwl/node_conv2d_19" type="Add" version="opset1">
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
		<layer id="189" name="pipeline.model.encoders.0.network.3.1.conv_pw.weight" type="Const" version="opset1">
			<data element_type="f32" shape="240, 40, 1, 1" offset="143608" size="38400" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.1.conv_pw.weight">
					<dim>240</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="pipeline.model.encoders.0.network.3.1.conv_pw/node_conv2d_20/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="191" name="Reshape_635" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="182008" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="pipeline.model.encoders.0.network.3.1.conv_pw/node_conv2d_20" type="Add" version="opset1">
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
		<layer id="193" name="pipeline.model.encoders.0.network.3.1.bn1/node_silu_12" type="Swish" version="opset4">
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
		<layer id="194" name="Reshape_648" type="Const" version="opset1">
			<data element_type="f32" shape="240, 1, 1, 5, 5" offset="182968" size="24000" />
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
		<layer id="195" name="pipeline.model.encoders.0.network.3.1.conv_dw/node_conv2d_21/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="196" name="Reshape_698" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="206968" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="pipeline.model.encoders.0.network.3.1.conv_dw/node_conv2d_21" type="Add" version="opset1">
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
		<layer id="198" name="pipeline.model.encoders.0.network.3.1.bn2/node_silu_13" type="Swish" version="opset4">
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
		<layer id="199" name="pipeline.model.encoders.0.network.3.1.se/node_mean_4" type="ReduceMean" version="opset1">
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
		<layer id="200" name="pipeline.model.encoders.0.network.3.1.se.conv_reduce.weight" type="Const" version="opset1">
			<data element_type="f32" shape="10, 240, 1, 1" offset="207928" size="9600" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.1.se.conv_reduce.weight">
					<dim>10</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="pipeline.model.encoders.0.network.3.1.se.conv_reduce/node_conv2d_22/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="202" name="Reshape_716" type="Const" version="opset1">
			<data element_type="f32" shape="1, 10, 1, 1" offset="217528" size="40" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="pipeline.model.encoders.0.network.3.1.se.conv_reduce/node_conv2d_22" type="Add" version="opset1">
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
		<layer id="204" name="pipeline.model.encoders.0.network.3.1.se.act1/node_silu_14" type="Swish" version="opset4">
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
		<layer id="205" name="pipeline.model.encoders.0.network.3.1.se.conv_expand.weight" type="Const" version="opset1">
			<data element_type="f32" shape="240, 10, 1, 1" offset="217568" size="9600" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.1.se.conv_expand.weight">
					<dim>240</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="pipeline.model.encoders.0.network.3.1.se.conv_expand/node_conv2d_23/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="207" name="Reshape_733" type="Const" version="opset1">
			<data element_type="f32" shape="1, 240, 1, 1" offset="227168" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="pipeline.model.encoders.0.network.3.1.se.conv_expand/node_conv2d_23" type="Add" version="opset1">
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
		<layer id="209" name="pipeline.model.encoders.0.network.3.1.se.gate/node_sigmoid_4" type="Sigmoid" version="opset1">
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
		<layer id="210" name="pipeline.model.encoders.0.network.3.1.se/node_mul_386" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_386">
					<dim>-1</dim>
					<dim>240</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="pipeline.model.encoders.0.network.3.1.conv_pwl.weight" type="Const" version="opset1">
			<data element_type="f32" shape="40, 240, 1, 1" offset="228128" size="38400" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.3.1.conv_pwl.weight">
					<dim>40</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="pipeline.model.encoders.0.network.3.1.conv_pwl/node_conv2d_24/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="213" name="Reshape_750" type="Const" version="opset1">
			<data element_type="f32" shape="1, 40, 1, 1" offset="266528" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="pipeline.model.encoders.0.network.3.1.conv_pwl/node_conv2d_24" type="Add" version="opset1">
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
		<layer id="215" name="pipeline.model.encoders.0.network.3.1/node_add_512" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_512">
					<dim>-1</dim>
					<dim>40</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="pipeline.model.encoders.0/node_cat" type="Concat" version="opset1">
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
				<port id="2" precision="FP32" names="cat">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_755" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="266688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="pipeline.model.encoders.0/node_permute_1" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="permute_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_8962" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="266720" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="pipeline.model.heads.0.gaussians.whitening/node_sub_190" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="sub_190">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Transpose_7624" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="266976" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="pipeline.model.heads.0.gaussians.whitening/node_matmul_6" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_6">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_8963" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="283360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="pipeline.model.heads.0.gaussians/node_pow_1" type="Power" version="opset1">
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
				<port id="2" precision="FP32" names="pow_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="pipeline.model.heads.0.gaussians/node_sum_1" type="ReduceSum" version="opset1">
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
				<port id="2" precision="FP32" names="sum_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Transpose_7627" type="Const" version="opset1">
			<data element_type="f32" shape="6, 64" offset="283364" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="pipeline.model.heads.0.gaussians/node_MatMul_307" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_315">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_8964" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 6" offset="284900" size="24" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="pipeline.model.heads.0.gaussians/node_linear_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_9">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Transpose_7632" type="Const" version="opset1">
			<data element_type="f32" shape="24, 64" offset="284924" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="pipeline.model.heads.0.gaussians/node_MatMul_302" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_310">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_8965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 24" offset="291068" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="pipeline.model.heads.0.gaussians/node_linear_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_8">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_8966" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="283360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="pipeline.model.heads.0.gaussians/node_pow_3" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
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
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="val_1208" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="291168" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1208">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="pipeline.model.heads.0.gaussians/node_Reshape_1503" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_10">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="val_154" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="291208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_154">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="pipeline.model.heads.0.gaussians/node_sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_4">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="pipeline.model.heads.0.gaussians/node_sub_200" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_200">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="pipeline.model.heads.0.gaussians/n0" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="pipeline.model.heads.0.gaussians/node_add_848" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_848">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Constant_8967" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="291216" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Multiply_8685" type="Multiply" version="opset1">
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
		<layer id="245" name="Constant_8968" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="291220" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="pipeline.model.spreaders.0/node_mul_715" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="mul_715">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Transpose_7641" type="Const" version="opset1">
			<data element_type="f32" shape="96, 12" offset="291224" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="pipeline.model.spreaders.0/node_matmul_9" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_9">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="pipeline.model.spreaders.0/node_matmul_10" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_10">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="pipeline.model.spreaders.1.rows" type="Const" version="opset1">
			<data element_type="f32" shape="64, 5" offset="295832" size="1280" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.spreaders.1.rows">
					<dim>64</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="pipeline.model.encoders.1.network.reg_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="297112" size="256" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.reg_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_9266" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Constant_9267" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="254" name="Gather_9268" type="Gather" version="opset8">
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
		<layer id="255" name="pipeline.model.encoders.1/node_Concat_116" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="val_116">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="pipeline.model.encoders.1/node_expand" type="Broadcast" version="opset3">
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
		<layer id="257" name="div_13" type="Const" version="opset1">
			<data element_type="f32" shape="80, 64" offset="297368" size="20480" />
			<output>
				<port id="0" precision="FP32" names="div_13">
					<dim>80</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_8969" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="317848" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Multiply_8689" type="Multiply" version="opset1">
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
		<layer id="260" name="Constant_8970" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="317860" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="pipeline.model.encoders.1/node_div_9" type="Add" version="opset1">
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
		<layer id="262" name="pipeline.model.encoders.1/node_clamp_3" type="Const" version="opset1">
			<data element_type="i64" shape="112, 96" offset="317872" size="86016" />
			<output>
				<port id="0" precision="I64" names="clamp_3">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="pipeline.model.encoders.1/node_cumsum_3" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="cumsum_3">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="pipeline.model.encoders.1/node__to_copy_10" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_10">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="pipeline.model.encoders.1/node_slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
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
				<port id="5" precision="I64" names="slice_4">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="pipeline.model.encoders.1/node__to_copy_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_9">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_8971" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="pipeline.model.encoders.1/node_div_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_14">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="pipeline.model.encoders.1/node_div_15" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_15">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="pipeline.model.encoders.1/node_round_7" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_7">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_8643" type="Const" version="opset1">
			<data element_type="i64" shape="112, 96" offset="403888" size="86016" />
			<output>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="pipeline.model.encoders.1/node_sub_133" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_133">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="pipeline.model.encoders.1/node__to_copy_11" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_11">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="pipeline.model.encoders.1/node_div_16" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_16">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="pipeline.model.encoders.1/node_round_8" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="round_8">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="pipeline.model.encoders.1/node_sub_134" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_134">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_8972" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="8760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="pipeline.model.encoders.1/node_div_17" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_17">
					<dim>112</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="pipeline.model.encoders.1/node_matmul_2" type="MatMul" version="opset1">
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
		<layer id="280" name="pipeline.model.encoders.1/node_matmul_3" type="MatMul" version="opset1">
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
		<layer id="281" name="pipeline.model.encoders.1.network.patch_embed.proj.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 3, 16, 16" offset="489904" size="196608" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.patch_embed.proj.weight">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="pipeline.model.encoders.1.network.patch_embed.proj/node_conv2d_25/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="283" name="Reshape_799" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="686512" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="pipeline.model.encoders.1.network.patch_embed.proj/node_conv2d_25" type="Add" version="opset1">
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
		<layer id="285" name="val_1200" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686768" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1200">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="pipeline.model.encoders.1.network.patch_embed/node_Reshape_1477" type="Reshape" version="opset1">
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
		<layer id="287" name="Constant_803" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686792" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="pipeline.model.encoders.1.network.patch_embed/node_transpose" type="Transpose" version="opset1">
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
		<layer id="289" name="pipeline.model.encoders.1/node_cat_1" type="Concat" version="opset1">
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
				<port id="2" precision="FP32" names="cat_1">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="pipeline.model.encoders.1.network.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 36, 64" offset="686816" size="9216" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.1.network.pos_embed">
					<dim>1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="pipeline.model.encoders.1/node_add_576" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_576">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Range_818" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="MVN_819" type="MVN" version="opset6">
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
		<layer id="294" name="Transpose_7654" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="696032" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="pipeline.model.encoders.1.network.blocks.0.attn.qkv/node_MatMul_118" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear,val_120">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="val_1201" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="745184" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1201">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_1481" type="Reshape" version="opset1">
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
		<layer id="298" name="Constant_835" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="745224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="pipeline.model.encoders.1.network.blocks.0.attn/node_permute_3" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="permute_3">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="val_338" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="val_338">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Broadcast_840" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_129" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_131">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="pipeline.model.encoders.1.network.blocks.0.attn/node_unbind__0" type="Squeeze" version="opset1">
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
		<layer id="304" name="Constant_8973" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="745264" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Mul_163" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="val_165">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="val_1001" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1001">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Broadcast_849" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_134" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_136">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_9404" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="745272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_158" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="val_160">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_893" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686792" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Transpose_159" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="val_161">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_9298" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745296" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_161" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="val_163">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_8498" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745328" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Transpose_8499" type="Transpose" version="opset1">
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
		<layer id="317" name="val_138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8768" size="8" />
			<output>
				<port id="0" precision="I64" names="val_138">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Broadcast_858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Slice_138" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_140">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="pipeline.model.encoders.1.network.blocks.0.attn/node_unbind__2" type="Squeeze" version="opset1">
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
		<layer id="321" name="Constant_8497" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="322" name="val_164" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="745264" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_164">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="pipeline.model.encoders.1.network.blocks.0.attn/node_scaled_dot_product_attention" type="ScaledDotProductAttention" version="opset13">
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
		<layer id="324" name="Constant_903" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745368" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="pipeline.model.encoders.1.network.blocks.0.attn/node_transpose_1" type="Transpose" version="opset1">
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
		<layer id="326" name="val_1202" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="745400" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1202">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="pipeline.model.encoders.1.network.blocks.0.attn/node_Reshape_1484" type="Reshape" version="opset1">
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
		<layer id="328" name="Transpose_7661" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="745424" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="pipeline.model.encoders.1.network.blocks.0.attn.proj/node_MatMul_175" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_1,mul_462,val_177">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="pipeline.model.encoders.1.network.blocks.0/node_add_637" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_637">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Range_915" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="MVN_916" type="MVN" version="opset6">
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
		<layer id="333" name="Transpose_7666" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="761808" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="pipeline.model.encoders.1.network.blocks.0.mlp.fc1/node_MatMul_177" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_2,val_181">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="pipeline.model.encoders.1.network.blocks.0.mlp.act/node_gelu" type="Gelu" version="opset7">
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
		<layer id="336" name="Transpose_7669" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="810960" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="pipeline.model.encoders.1.network.blocks.0.mlp.fc2/node_MatMul_186" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_3,mul_475,val_190">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="pipeline.model.encoders.1.network.blocks.0/node_add_662" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_662">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Range_945" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="MVN_946" type="MVN" version="opset6">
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
		<layer id="341" name="Transpose_7674" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="860112" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="pipeline.model.encoders.1.network.blocks.1.attn.qkv/node_MatMul_188" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_4,val_194">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_1487" type="Reshape" version="opset1">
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
		<layer id="344" name="Constant_960" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="745224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="pipeline.model.encoders.1.network.blocks.1.attn/node_permute_4" type="Transpose" version="opset1">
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
		<layer id="346" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_199" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_205">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="pipeline.model.encoders.1.network.blocks.1.attn/node_unbind_1__0" type="Squeeze" version="opset1">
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
		<layer id="348" name="Constant_8974" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="745264" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Mul_230" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="val_236">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_203" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_209">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_9406" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="745272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_225" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="val_231">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_1013" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686792" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Transpose_226" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="val_232">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_9300" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745296" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_228" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="val_234">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>36</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_8516" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745328" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Transpose_8517" type="Transpose" version="opset1">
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
		<layer id="359" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Slice_207" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_213">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>36</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="pipeline.model.encoders.1.network.blocks.1.attn/node_unbind_1__2" type="Squeeze" version="opset1">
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
		<layer id="361" name="Constant_8515" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="362" name="pipeline.model.encoders.1.network.blocks.1.attn/node_scaled_dot_product_attention_1" type="ScaledDotProductAttention" version="opset13">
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
		<layer id="363" name="Constant_1022" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745368" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="pipeline.model.encoders.1.network.blocks.1.attn/node_transpose_2" type="Transpose" version="opset1">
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
		<layer id="365" name="pipeline.model.encoders.1.network.blocks.1.attn/node_Reshape_1490" type="Reshape" version="opset1">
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
		<layer id="366" name="Transpose_7681" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="909264" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="pipeline.model.encoders.1.network.blocks.1.attn.proj/node_MatMul_242" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_5,mul_511,val_248">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="pipeline.model.encoders.1.network.blocks.1/node_add_723" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_723">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Range_1033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="MVN_1034" type="MVN" version="opset6">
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
		<layer id="371" name="Transpose_7686" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64" offset="925648" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="pipeline.model.encoders.1.network.blocks.1.mlp.fc1/node_MatMul_244" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_6,val_252">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="pipeline.model.encoders.1.network.blocks.1.mlp.act/node_gelu_1" type="Gelu" version="opset7">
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
		<layer id="374" name="Transpose_7689" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="974800" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="pipeline.model.encoders.1.network.blocks.1.mlp.fc2/node_MatMul_253" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="linear_7,mul_524,val_261">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="pipeline.model.encoders.1.network.blocks.1/node_add_748" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_748">
					<dim>-1</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="pipeline.model.encoders.1/node_add_753" type="Add" version="opset1">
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
		<layer id="378" name="pipeline.model.encoders.1/node_slice_6" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_6">
					<dim>-1</dim>
					<dim>35</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="val_1205" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1023952" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1205">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="pipeline.model.encoders.1/node_Reshape_1494" type="Reshape" version="opset1">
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
		<layer id="381" name="Constant_8975" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="1023984" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="pipeline.model.heads.1.whitening/node_sub_204" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="sub_204">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Transpose_7696" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="1024240" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="pipeline.model.heads.1.whitening/node_matmul_7" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_7">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_1096" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1040624" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="pipeline.model.heads.1.flow/node_permute_5" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="permute_5">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_1099" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="388" name="val_325" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1040656" size="16" />
			<output>
				<port id="0" precision="I64" names="val_325">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="node_Split_1241" type="VariadicSplit" version="opset1">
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
		<layer id="390" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.first.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="1040672" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.first.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.first/node_conv2d_26/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="392" name="Reshape_1114" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="1041696" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.first/node_conv2d_26" type="Add" version="opset1">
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
		<layer id="394" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2/node_relu" type="ReLU" version="opset1">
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
		<layer id="395" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.middle.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="1041728" size="2304" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.middle.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.middle/node_conv2d_27/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="397" name="Reshape_1130" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="1044032" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.middle/node_conv2d_27" type="Add" version="opset1">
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
		<layer id="399" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2/node_add_893" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_893">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2/node_relu_1" type="ReLU" version="opset1">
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
		<layer id="401" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.last.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8, 1, 1" offset="1044064" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.last.weight">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.last/node_conv2d_28/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="403" name="Reshape_1147" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1046112" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet2.last/node_conv2d_28" type="Add" version="opset1">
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
		<layer id="405" name="val_342" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1046368" size="8" />
			<output>
				<port id="0" precision="I64" names="val_342">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="pipeline.model.heads.1.flow.steps.module_list.0/node_slice_8" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_8">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="pipeline.model.heads.1.flow.steps.module_list.0/node_tanh" type="Tanh" version="opset1">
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
		<layer id="408" name="Constant_8976" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1046376" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="pipeline.model.heads.1.flow.steps.module_list.0/node_mul_613" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_613">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="pipeline.model.heads.1.flow.steps.module_list.0/node_exp" type="Exp" version="opset1">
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
		<layer id="411" name="pipeline.model.heads.1.flow.steps.module_list.0/node_mul_619" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_619">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="pipeline.model.heads.1.flow.steps.module_list.0/node_slice_10" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_10">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="pipeline.model.heads.1.flow.steps.module_list.0/node_add_956" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_956">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.first.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32, 1, 1" offset="1046380" size="1024" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.first.weight">
					<dim>8</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.first/node_conv2d_29/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="416" name="Reshape_1171" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="1047404" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.first/node_conv2d_29" type="Add" version="opset1">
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
		<layer id="418" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1/node_relu_2" type="ReLU" version="opset1">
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
		<layer id="419" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.middle.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="1047436" size="2304" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.middle.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.middle/node_conv2d_30/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="421" name="Reshape_1187" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="1049740" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.middle/node_conv2d_30" type="Add" version="opset1">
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
		<layer id="423" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1/node_add_977" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_977">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1/node_relu_3" type="ReLU" version="opset1">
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
		<layer id="425" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.last.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8, 1, 1" offset="1049772" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.last.weight">
					<dim>64</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.last/node_conv2d_31/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="427" name="Reshape_1204" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1051820" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="pipeline.model.heads.1.flow.steps.module_list.0.subnet1.last/node_conv2d_31" type="Add" version="opset1">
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
		<layer id="429" name="pipeline.model.heads.1.flow.steps.module_list.0/node_slice_12" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_12">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="pipeline.model.heads.1.flow.steps.module_list.0/node_tanh_1" type="Tanh" version="opset1">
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
		<layer id="431" name="Constant_8977" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1046376" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="pipeline.model.heads.1.flow.steps.module_list.0/node_mul_649" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_649">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="pipeline.model.heads.1.flow.steps.module_list.0/node_exp_1" type="Exp" version="opset1">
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
		<layer id="434" name="pipeline.model.heads.1.flow.steps.module_list.0/node_mul_655" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_655">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="pipeline.model.heads.1.flow.steps.module_list.0/node_slice_14" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_14">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="pipeline.model.heads.1.flow.steps.module_list.0/node_add_1040" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1040">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="pipeline.model.heads.1.flow.steps.module_list.0/node_cat_3" type="Concat" version="opset1">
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
				<port id="2" precision="FP32" names="cat_3">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_8978" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 5, 7" offset="1052076" size="8960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="pipeline.model.heads.1.flow.steps.module_list.1/node_mul_664" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_664">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_8979" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 5, 7" offset="1061036" size="8960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="pipeline.model.heads.1.flow.steps.module_list.1/node_add_1062" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1062">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="unsqueeze_13" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 1, 1" offset="1069996" size="16384" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_13">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="pipeline.model.heads.1.flow.steps.module_list.2/node_Conv_1510" type="Convolution" version="opset1">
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
		<layer id="444" name="Constant_1221" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="266688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="pipeline.model.heads.1.flow/node_permute_6" type="Transpose" version="opset1">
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
				<port id="2" precision="FP32" names="permute_6">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_8980" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="1086380" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="pipeline.model.heads.1.gaussians.whitening/node_sub_253" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="sub_253">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Transpose_7731" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="1086636" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="pipeline.model.heads.1.gaussians.whitening/node_matmul_8" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_8">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Constant_8981" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="283360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="pipeline.model.heads.1.gaussians/node_pow_4" type="Power" version="opset1">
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
				<port id="2" precision="FP32" names="pow_4">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="pipeline.model.heads.1.gaussians/node_sum_8" type="ReduceSum" version="opset1">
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
				<port id="2" precision="FP32" names="sum_8">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Transpose_7734" type="Const" version="opset1">
			<data element_type="f32" shape="4, 64" offset="1103020" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="pipeline.model.heads.1.gaussians/node_MatMul_421" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_429">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_8982" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 4" offset="1104044" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="pipeline.model.heads.1.gaussians/node_linear_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_11">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Transpose_7739" type="Const" version="opset1">
			<data element_type="f32" shape="16, 64" offset="1104060" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="pipeline.model.heads.1.gaussians/node_MatMul_417" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_425">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_8983" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 16" offset="1108156" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="pipeline.model.heads.1.gaussians/node_linear_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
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
				<port id="2" precision="FP32" names="linear_10">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_8984" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="283360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="pipeline.model.heads.1.gaussians/node_pow_6" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>16</dim>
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
					<dim>5</dim>
					<dim>7</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="val_1209" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1108224" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1209">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="pipeline.model.heads.1.gaussians/node_Reshape_1513" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_13">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="pipeline.model.heads.1.gaussians/node_sum_11" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_11">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="pipeline.model.heads.1.gaussians/node_sub_263" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_263">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="pipeline.model.heads.1.gaussians/n0_5" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin_1">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="pipeline.model.heads.1.gaussians/node_add_1138" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1138">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_8985" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1108264" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Multiply_8693" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_8986" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1108268" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="pipeline.model.spreaders.1/node_div_18" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="div_18">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="pipeline.model.spreaders.1/node_asinh" type="Asinh" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="asinh">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_8987" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1108272" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="pipeline.model.spreaders.1/node_mul_731" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_731">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Transpose_7754" type="Const" version="opset1">
			<data element_type="f32" shape="96, 7" offset="1108276" size="2688" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="pipeline.model.spreaders.1/node_matmul_11" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_11">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="pipeline.model.spreaders.1/node_matmul_12" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_12">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_8988" type="Const" version="opset1">
			<data element_type="f32" shape="1, 5, 7" offset="1110964" size="140" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="pipeline.model.spreaders.1/node_mul_738" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_738">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="val_443" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1111104" size="16" />
			<output>
				<port id="0" precision="I64" names="val_443">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="pipeline.model.spreaders.1/node_sum_12" type="ReduceSum" version="opset1">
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
				<port id="2" precision="FP32" names="sum_12">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="pipeline.model.spreaders.1/node_clamp_4" type="Clamp" version="opset1">
			<data min="-3.4028234663852886e+38" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_4">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="pipeline.model.spreaders.1/node_add_1227" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1227">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="pipeline.model/node_add_1248" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1248">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="pipeline.model.spreaders.2.rows" type="Const" version="opset1">
			<data element_type="f32" shape="64, 8" offset="1111120" size="2048" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.spreaders.2.rows">
					<dim>64</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="pipeline.model.heads.2.regrids.1.rows" type="Const" version="opset1">
			<data element_type="f32" shape="8, 5" offset="1113168" size="160" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.2.regrids.1.rows">
					<dim>8</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="pipeline.model.heads.2.regrids.1.columns" type="Const" version="opset1">
			<data element_type="f32" shape="12, 7" offset="1113328" size="336" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.heads.2.regrids.1.columns">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="pipeline.model.heads.2.regrids.1/node_matmul_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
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
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="val_1206" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1113664" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1206">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="pipeline.model.heads.2.regrids.1/node_Reshape_1497" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>12</dim>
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
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="pipeline.model.heads.2.regrids.1/node_matmul_5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_5">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="val_1207" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1113688" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1207">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="pipeline.model.heads.2.regrids.1/node_Reshape_1500" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="pipeline.model/node_cat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_8989" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 128" offset="1113720" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="pipeline.model.heads.2/node_sub_267" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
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
				<port id="2" precision="FP32" names="sub_267">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Transpose_7764" type="Const" version="opset1">
			<data element_type="f32" shape="256, 128" offset="1114232" size="131072" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="pipeline.model.heads.2.hidden/node_MatMul_432" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_440">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_8990" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 256" offset="1245304" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="pipeline.model.heads.2.hidden/node_linear_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_12">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="pipeline.model.heads.2/node_relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_4">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Transpose_7769" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256" offset="1246328" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="pipeline.model.heads.2.last/node_MatMul_434" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_442">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_8991" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1247352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="pipeline.model.heads.2.last/node_linear_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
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
				<port id="2" precision="FP32" names="linear_13">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_1255" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8768" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="508" name="pipeline.model.heads.2/node_select" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_8992" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1247356" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="pipeline.model.heads.2/n9_2" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="tmp_1_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="pipeline.model.heads.2/n3_2" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tmp_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="pipeline.model.heads.2/n10_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="softplus_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_8993" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1247360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="pipeline.model.spreaders.2/node_mul_747" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_747">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Transpose_7776" type="Const" version="opset1">
			<data element_type="f32" shape="96, 12" offset="1247364" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="pipeline.model.spreaders.2/node_matmul_13" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_13">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="pipeline.model.spreaders.2/node_matmul_14" type="MatMul" version="opset1">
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
				<port id="2" precision="FP32" names="matmul_14">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="pipeline.model/node_add_1253" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1253">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_8994" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1251972" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="pipeline.model/node_div_19" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="div_19,select_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="node_sum_13" type="ReduceSum" version="opset1">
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
				<port id="2" precision="FP32" names="sum_13">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="node_sub_305" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_305">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_8995" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="node_eq_467" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_467">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="val_1210" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1251976" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1210">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="node_Reshape_1521" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_14">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>6144</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="n0_7" type="ReduceMax" version="opset1">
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
				<port id="2" precision="FP32" names="amax_1">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="n0_8" type="ReduceMin" version="opset1">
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
				<port id="2" precision="FP32" names="amin_2">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="node_sub_311" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_311">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="n0_9" type="ReduceMax" version="opset1">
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
				<port id="2" precision="FP32" names="amax_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Constant_8996" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1252000" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="node_gt" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="gt">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="node_sum_14" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>6144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_14">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="node_sub_316" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_316">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_8997" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="node_eq_479" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_479">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="node_bitwise_and" type="LogicalAnd" version="opset1">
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
		<layer id="538" name="inspectable" type="LogicalAnd" version="opset1">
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
		<layer id="539" name="node_Unsqueeze_1524" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_16">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="val_484" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1252004" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_484" />
			</output>
		</layer>
		<layer id="541" name="node_where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="where">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="val_485" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1252008" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_485" />
			</output>
		</layer>
		<layer id="543" name="node_where_1" type="Select" version="opset1">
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
				<port id="3" precision="FP32" names="pad,where_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="val_1212" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1252016" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1212">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="node_Reshape_1527" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_15">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="n0_10" type="ReduceMax" version="opset1">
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
				<port id="2" precision="FP32" names="amax_3">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="val_1213" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1252048" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1213">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="node_Reshape_1530" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_16">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="n0_11" type="ReduceMax" version="opset1">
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
				<port id="2" precision="FP32" names="amax_4">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_8998" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1252080" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="node_sub_331" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="sub_331">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_8999" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="node_gt_1" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="gt_1">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="val_1214" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1252088" size="16" />
			<output>
				<port id="0" precision="I64" names="val_1214">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="node_Reshape_1533" type="Reshape" version="opset1">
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
				<port id="2" precision="BOOL" names="view_19">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="node__to_copy_12" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy_12">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Constant_1351" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1252104" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_1352" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1252120" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_1350" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="560" name="node_pad_3" type="Pad" version="opset12">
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
		<layer id="561" name="Constant_9000" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1537" offset="1252136" size="12296" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="node_mul_813" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_813">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="node_Reshape_740" type="Const" version="opset1">
			<data element_type="i64" shape="13833" offset="1264432" size="110664" />
			<output>
				<port id="0" precision="I64" names="val_748">
					<dim>13833</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_1357" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="565" name="node_index_select" type="Gather" version="opset8">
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
		<layer id="566" name="val_1215" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1375096" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1215">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="node_Reshape_1536" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_20">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="n0_12" type="ReduceMax" version="opset1">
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
				<port id="2" precision="I64" names="amax_5">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="node_mul_822" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_822">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_1363" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="571" name="node_scatter_reduce" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="572" name="node_gather" type="GatherElements" version="opset6">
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
		<layer id="573" name="node_gather_1" type="GatherElements" version="opset6">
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
		<layer id="574" name="node_gather_2" type="GatherElements" version="opset6">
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
		<layer id="575" name="Constant_1368" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="576" name="node_index_select_1" type="Gather" version="opset8">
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
		<layer id="577" name="node_Reshape_1539" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_21">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="n0_13" type="ReduceMax" version="opset1">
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
				<port id="2" precision="I64" names="amax_6">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="node_mul_839" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_839">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_1373" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="581" name="node_scatter_reduce_1" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="582" name="node_gather_3" type="GatherElements" version="opset6">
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
		<layer id="583" name="node_gather_4" type="GatherElements" version="opset6">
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
		<layer id="584" name="node_gather_5" type="GatherElements" version="opset6">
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
		<layer id="585" name="Constant_1378" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="586" name="node_index_select_2" type="Gather" version="opset8">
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
		<layer id="587" name="node_Reshape_1542" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_22">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="n0_14" type="ReduceMax" version="opset1">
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
				<port id="2" precision="I64" names="amax_7">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="node_mul_856" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_856">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_1383" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="591" name="node_scatter_reduce_2" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="592" name="node_gather_6" type="GatherElements" version="opset6">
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
		<layer id="593" name="node_gather_7" type="GatherElements" version="opset6">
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
		<layer id="594" name="node_gather_8" type="GatherElements" version="opset6">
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
		<layer id="595" name="Constant_1388" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="596" name="node_index_select_3" type="Gather" version="opset8">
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
		<layer id="597" name="node_Reshape_1545" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_23">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="n0_15" type="ReduceMax" version="opset1">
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
		<layer id="599" name="node_mul_873" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_873">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Constant_1393" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="601" name="node_scatter_reduce_3" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="602" name="node_gather_9" type="GatherElements" version="opset6">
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
		<layer id="603" name="node_gather_10" type="GatherElements" version="opset6">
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
		<layer id="604" name="node_gather_11" type="GatherElements" version="opset6">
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
		<layer id="605" name="Constant_1398" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="606" name="node_index_select_4" type="Gather" version="opset8">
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
		<layer id="607" name="node_Reshape_1548" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_24">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="n0_16" type="ReduceMax" version="opset1">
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
		<layer id="609" name="node_mul_890" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_890">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_1403" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="611" name="node_scatter_reduce_4" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="612" name="node_gather_12" type="GatherElements" version="opset6">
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
		<layer id="613" name="node_gather_13" type="GatherElements" version="opset6">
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
		<layer id="614" name="node_gather_14" type="GatherElements" version="opset6">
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
		<layer id="615" name="Constant_1408" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="616" name="node_index_select_5" type="Gather" version="opset8">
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
		<layer id="617" name="node_Reshape_1551" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_25">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="n0_17" type="ReduceMax" version="opset1">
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
		<layer id="619" name="node_mul_907" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_907">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_1413" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="621" name="node_scatter_reduce_5" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="622" name="node_gather_15" type="GatherElements" version="opset6">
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
		<layer id="623" name="node_gather_16" type="GatherElements" version="opset6">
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
		<layer id="624" name="node_gather_17" type="GatherElements" version="opset6">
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
		<layer id="625" name="Constant_1418" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="626" name="node_index_select_6" type="Gather" version="opset8">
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
		<layer id="627" name="node_Reshape_1554" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_26">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="n0_18" type="ReduceMax" version="opset1">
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
		<layer id="629" name="node_mul_924" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_924">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_1423" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="631" name="node_scatter_reduce_6" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="632" name="node_gather_18" type="GatherElements" version="opset6">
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
		<layer id="633" name="node_gather_19" type="GatherElements" version="opset6">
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
		<layer id="634" name="node_gather_20" type="GatherElements" version="opset6">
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
		<layer id="635" name="node_slice_37" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="slice_37">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="node_Shape_1137" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_1145">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="node_zeros_like_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="zeros_like_3">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_1599" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1252104" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_1600" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1252120" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Constant_1598" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="641" name="node_pad_7" type="Pad" version="opset12">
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
				<port id="4" precision="I64" names="pad_7">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="node_slice_39" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="slice_39">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="node_Shape_865" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_873">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="node_zeros_like" type="Broadcast" version="opset3">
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
		<layer id="645" name="val_877" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1375120" size="16" />
			<output>
				<port id="0" precision="I64" names="val_877">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="node_expand_2" type="Broadcast" version="opset3">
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
		<layer id="647" name="Constant_9002" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1536" offset="1375136" size="12288" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="node_eq_567" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_567">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="node__to_copy_13" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy_13">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="node_cumsum_4" type="CumSum" version="opset3">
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
		<layer id="651" name="node_mul_956" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_956">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="node_clamp_5" type="Clamp" version="opset1">
			<data min="-9.2233720368547758e+18" max="65" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="clamp_5">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="node_mul_967" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_967">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_1455" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="655" name="node_scatter_reduce_7" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="656" name="node_slice_41" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="slice_41">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Constant_1428" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="658" name="node_index_select_7" type="Gather" version="opset8">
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
		<layer id="659" name="node_Reshape_1557" type="Reshape" version="opset1">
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
				<port id="2" precision="I64" names="view_27">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="n0_19" type="ReduceMax" version="opset1">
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
		<layer id="661" name="node_mul_941" type="Multiply" version="opset1">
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
				<port id="2" precision="I64" names="mul_941">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="node_sub_398" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_398">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="n0_20" type="ReduceMax" version="opset1">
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
				<port id="2" precision="I64" names="amax_13">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Constant_9001" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="node_eq_563" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_563">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="val_16" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8744" size="8" />
			<output>
				<port id="0" precision="I64" names="val_16" />
			</output>
		</layer>
		<layer id="667" name="Constant_1459" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="668" name="node_select_2" type="Gather" version="opset8">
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
				<port id="3" precision="I64" names="select_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Constant_9003" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="node_eq_583" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_583">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="node_bitwise_and_2" type="LogicalAnd" version="opset1">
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
		<layer id="672" name="node_bitwise_and_3" type="LogicalAnd" version="opset1">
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
		<layer id="673" name="node_unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_23">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Constant_9004" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="node_gt_2" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="gt_2">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="node_bitwise_and_4" type="LogicalAnd" version="opset1">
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
		<layer id="677" name="scalar_tensor_default_11" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_11" />
			</output>
		</layer>
		<layer id="678" name="Constant_9005" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="node_clamp_7" type="Maximum" version="opset1">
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
				<port id="2" precision="FP32" names="clamp_7">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="node_Reshape_1569" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_28">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="node_unsqueeze_19" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_19">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="node_Shape_1044" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_1052">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="node_zeros_like_2" type="Broadcast" version="opset3">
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
		<layer id="684" name="Constant_1549" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1387424" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_1550" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1387448" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_1548" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="687" name="node_pad_6" type="Pad" version="opset12">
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
		<layer id="688" name="node_unsqueeze_17" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="unsqueeze_17">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Constant_1552" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="690" name="node_scatter_reduce_9" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="691" name="node_unsqueeze_18" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="expand_7,unsqueeze_18">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="node_gather_22" type="GatherElements" version="opset6">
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
		<layer id="693" name="Constant_1557" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="694" name="node_select_3" type="Gather" version="opset8">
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
				<port id="3" precision="FP32" names="select_3">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_9006" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1387472" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="node_le" type="LessEqual" version="opset1">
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
		<layer id="697" name="node_bitwise_and_5" type="LogicalAnd" version="opset1">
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
		<layer id="698" name="Constant_9007" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="1387480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="val_1111" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1387488" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1111">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="val_951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1387496" size="8" />
			<output>
				<port id="0" precision="I64" names="val_951">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="node_Concat_944" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="val_936,val_952">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="node_zeros_like_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="zeros_like_1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_1473" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1387424" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Constant_1474" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1387448" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_1472" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="706" name="node_pad_5" type="Pad" version="opset12">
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
				<port id="4" precision="I64" names="pad_5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="node_expand_4" type="Broadcast" version="opset3">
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
		<layer id="708" name="stack_1" type="Const" version="opset1">
			<data element_type="i64" shape="4, 1536" offset="1387504" size="49152" />
			<output>
				<port id="0" precision="I64" names="stack_1">
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="node_expand_3" type="Broadcast" version="opset3">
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
				<port id="2" precision="I64" names="expand_3">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_1483" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="711" name="node_scatter_reduce_8" type="ScatterElementsUpdate" version="opset12">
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
		<layer id="712" name="val_967" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1436656" size="24" />
			<output>
				<port id="0" precision="I64" names="val_967">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="node_expand_5" type="Broadcast" version="opset3">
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
		<layer id="714" name="node_gather_21" type="GatherElements" version="opset6">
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
		<layer id="715" name="node_Slice_964" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="val_972">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="node_unbind_2__0" type="Squeeze" version="opset1">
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
		<layer id="717" name="node_sub_438" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_438">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="node_Unsqueeze_978" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_986">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Constant_9008" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="1046368" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="node_Slice_968" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="val_976">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="node_unbind_2__1" type="Squeeze" version="opset1">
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
		<layer id="722" name="node_sub_440" type="Subtract" version="opset1">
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
				<port id="2" precision="I64" names="sub_440">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="node_Unsqueeze_980" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_988">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="node_Slice_972" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="val_980">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="node_unbind_2__2" type="Squeeze" version="opset1">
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
		<layer id="726" name="node_Unsqueeze_982" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_990">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Broadcast_1515" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="node_Slice_976" type="Slice" version="opset8">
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
				<port id="5" precision="I64" names="val_984">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="node_unbind_2__3" type="Squeeze" version="opset1">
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
		<layer id="730" name="node_Unsqueeze_984" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_992">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="node_stack_2" type="Concat" version="opset1">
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
		<layer id="732" name="node__to_copy_14" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_14">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_9009" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1436680" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="node_mul_1017" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_1017">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="region_boxes" type="Clamp" version="opset1">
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
		<layer id="736" name="node_slice_45" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_45">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="node_slice_46" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_46">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="node_add_1705" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1705">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Constant_9010" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="node_div_20" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="div_20">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="node_sub_452" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_452">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="node_abs_5" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_5">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="node_cat_4" type="Concat" version="opset1">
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
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="node_slice_53" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_53">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="node_slice_54" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="slice_54">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="node_clamp_8" type="Clamp" version="opset1">
			<data min="0.015625" max="3.4028234663852886e+38" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="clamp_8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="node_log_1" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="node_Concat_1456" type="Concat" version="opset1">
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
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_5">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_9011" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1436700" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="pipeline.calibrator.svm/node_mul_1087" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_1087">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="pipeline.calibrator.svm/node_unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_22">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_9012" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4, 266" offset="1436716" size="4256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="pipeline.calibrator.svm/node_sub_480" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>266</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_480">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_9013" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="283360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="pipeline.calibrator.svm/node_pow_7" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
					<dim>266</dim>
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
					<dim>64</dim>
					<dim>4</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="pipeline.calibrator.svm/node_sum_15" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>4</dim>
					<dim>266</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_15">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_9014" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1440972" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="pipeline.calibrator.svm/node_clamp_9" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_9">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_9015" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1440976" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="pipeline.calibrator.svm/node_neg_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="neg_6">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="pipeline.calibrator.svm/node_exp_2" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_9016" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 266" offset="1440980" size="1064" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="pipeline.calibrator.svm/node_mul_1104" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>266</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_1104">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="pipeline.calibrator.svm/node_sum_16" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>266</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_16">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_9017" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1442044" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="pipeline.calibrator.svm/node_add_1857" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1857">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="region_probability" type="Sigmoid" version="opset1">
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
		<layer id="768" name="Constant_9018" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="node_gt_3" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="gt_3">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="region_suppressed" type="LogicalAnd" version="opset1">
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
		<layer id="771" name="node_bitwise_and_7" type="LogicalAnd" version="opset1">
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
				<port id="2" precision="BOOL" names="bitwise_and_7">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="node__to_copy_15" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="_to_copy_15">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_1604" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="774" name="node_scatter" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I64" names="scatter">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="node_gather_23" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1537</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="gather_23">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_9019" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="node_gt_5" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_5">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="val_1224" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1442048" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1224">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="node_Reshape_1578" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="view_29">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="val_1175" type="Const" version="opset1">
			<data element_type="i64" shape="96" offset="1442072" size="768" />
			<output>
				<port id="0" precision="I64" names="val_1175">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Constant_1611" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="782" name="node_index_select_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="BOOL">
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
				<port id="3" precision="BOOL" names="index_select_8">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="val_1178" type="Const" version="opset1">
			<data element_type="i64" shape="64" offset="1442840" size="512" />
			<output>
				<port id="0" precision="I64" names="val_1178">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Constant_1614" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="785" name="node_index_select_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="BOOL">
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
				<port id="3" precision="BOOL" names="index_select_9">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Constant_9020" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1443352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="node_minimum" type="Minimum" version="opset1">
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
				<port id="2" precision="FP32" names="minimum">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="node_where_2" type="Select" version="opset1">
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
				<port id="3" precision="FP32" names="where_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="threshold" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1443356" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="node_sub_514" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_514">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Constant_9021" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="node_gt_7" type="Greater" version="opset1">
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
		<layer id="793" name="pred_mask" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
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
		<layer id="794" name="Constant_9022" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="node_mul_1149" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_1149">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_9023" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1443360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="node_abs_7" type="Abs" version="opset1">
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
		<layer id="798" name="node_add_1963" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1963">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="node_div_22" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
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
				<port id="2" precision="FP32" names="div_22">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Constant_9024" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="node_add_1972" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1972">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="anomaly_map" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="anomaly_map">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="raw_score" type="ReduceMax" version="opset1">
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
		<layer id="804" name="node_sub_516" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_516">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_9025" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="745360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="pred_label" type="Greater" version="opset1">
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
				<port id="2" precision="BOOL" names="pred_label">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Constant_9026" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="node_mul_1143" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_1143">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_9027" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1443360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="node_abs_6" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_6">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="node_add_1945" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_1945">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="node_div_21" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="div_21">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_9028" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="1436696" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="pred_score" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="pred_score">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="pred_score/sink_port_0" type="Result" version="opset1" output_names="pred_score">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="816" name="pred_label/sink_port_0" type="Result" version="opset1" output_names="pred_label">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="817" name="anomaly_map/sink_port_0" type="Result" version="opset1" output_names="anomaly_map">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
		</layer>
		<layer id="818" name="pred_mask/sink_port_0" type="Result" version="opset1" output_names="pred_mask">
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
		<edge from-layer="0" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="5" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="54" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="644" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="18" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="249" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="8" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="46" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="2" />
		<edge from-layer="8" from-port="3" to-layer="9" to-port="0" />
		<edge from-layer="9" from-port="1" to-layer="18" to-port="1" />
		<edge from-layer="9" from-port="1" to-layer="11" to-port="0" />
		<edge from-layer="9" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="0" />
		<edge from-layer="14" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="656" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="656" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="642" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="642" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="642" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="635" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="635" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="265" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="265" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="255" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="378" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="435" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="736" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="737" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="744" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="745" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="435" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="429" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="429" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="412" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="412" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="406" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="406" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="378" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="728" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="724" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="302" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="720" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="715" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="715" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="65" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="31" to-port="4" />
		<edge from-layer="15" from-port="0" to-layer="65" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="31" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="16" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="27" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="17" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="17" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="18" from-port="3" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="27" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="37" to-port="1" />
		<edge from-layer="27" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="27" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="27" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="35" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="764" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="656" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="412" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="737" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="435" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="378" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="65" to-port="2" />
		<edge from-layer="31" from-port="5" to-layer="32" to-port="0" />
		<edge from-layer="32" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="49" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="52" to-port="1" />
		<edge from-layer="47" from-port="1" to-layer="54" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="54" from-port="3" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="71" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="63" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="69" to-port="0" />
		<edge from-layer="65" from-port="5" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="73" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="72" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="73" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="79" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="79" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="88" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="119" to-port="0" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="1" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="161" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="139" from-port="1" to-layer="141" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="156" to-port="0" />
		<edge from-layer="145" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="1" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="210" to-port="0" />
		<edge from-layer="199" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="204" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="218" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="225" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="256" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="701" to-port="0" />
		<edge from-layer="254" from-port="3" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="3" to-layer="256" to-port="1" />
		<edge from-layer="255" from-port="3" to-layer="709" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="265" from-port="5" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="268" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="274" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="291" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="319" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="308" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="350" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="302" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="359" to-port="4" />
		<edge from-layer="301" from-port="0" to-layer="715" to-port="3" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="3" />
		<edge from-layer="301" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="302" from-port="5" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="744" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="737" to-port="4" />
		<edge from-layer="306" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="736" to-port="4" />
		<edge from-layer="306" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="736" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="308" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="350" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="744" to-port="4" />
		<edge from-layer="306" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="720" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="745" to-port="4" />
		<edge from-layer="306" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="3" />
		<edge from-layer="307" from-port="0" to-layer="720" to-port="3" />
		<edge from-layer="307" from-port="0" to-layer="350" to-port="3" />
		<edge from-layer="308" from-port="5" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="317" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="317" from-port="0" to-layer="319" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="317" from-port="0" to-layer="359" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="724" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="318" from-port="0" to-layer="724" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="359" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="3" />
		<edge from-layer="319" from-port="5" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="2" to-layer="323" to-port="2" />
		<edge from-layer="321" from-port="0" to-layer="323" to-port="3" />
		<edge from-layer="322" from-port="0" to-layer="362" to-port="4" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="4" />
		<edge from-layer="323" from-port="5" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="338" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="346" from-port="5" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="350" from-port="5" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="359" from-port="5" to-layer="360" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="2" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="3" />
		<edge from-layer="362" from-port="5" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="368" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="1" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="5" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="489" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="2" />
		<edge from-layer="389" from-port="3" to-layer="411" to-port="1" />
		<edge from-layer="389" from-port="4" to-layer="391" to-port="0" />
		<edge from-layer="389" from-port="4" to-layer="434" to-port="1" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="394" from-port="1" to-layer="396" to-port="0" />
		<edge from-layer="394" from-port="1" to-layer="399" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="404" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="429" to-port="2" />
		<edge from-layer="405" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="2" />
		<edge from-layer="406" from-port="5" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="5" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="423" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="1" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="5" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="433" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="5" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="473" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="483" from-port="1" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="2" />
		<edge from-layer="508" from-port="3" to-layer="511" to-port="0" />
		<edge from-layer="508" from-port="3" to-layer="510" to-port="0" />
		<edge from-layer="508" from-port="3" to-layer="512" to-port="1" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="2" />
		<edge from-layer="512" from-port="3" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="541" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="2" />
		<edge from-layer="541" from-port="3" to-layer="543" to-port="1" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="2" />
		<edge from-layer="543" from-port="3" to-layer="788" to-port="2" />
		<edge from-layer="543" from-port="3" to-layer="787" to-port="0" />
		<edge from-layer="543" from-port="3" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="551" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="1" to-layer="560" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="558" from-port="0" to-layer="560" to-port="2" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="3" />
		<edge from-layer="560" from-port="4" to-layer="629" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="661" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="619" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="609" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="562" to-port="0" />
		<edge from-layer="560" from-port="4" to-layer="579" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="589" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="569" to-port="1" />
		<edge from-layer="560" from-port="4" to-layer="599" to-port="1" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="562" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="562" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="2" />
		<edge from-layer="565" from-port="3" to-layer="567" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="2" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="3" />
		<edge from-layer="571" from-port="4" to-layer="572" to-port="1" />
		<edge from-layer="571" from-port="4" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="2" />
		<edge from-layer="576" from-port="3" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="2" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="3" />
		<edge from-layer="581" from-port="4" to-layer="582" to-port="1" />
		<edge from-layer="581" from-port="4" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="591" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="2" />
		<edge from-layer="586" from-port="3" to-layer="587" to-port="0" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="2" to-layer="591" to-port="2" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="3" />
		<edge from-layer="591" from-port="4" to-layer="592" to-port="1" />
		<edge from-layer="591" from-port="4" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="596" from-port="3" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="601" to-port="2" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="3" />
		<edge from-layer="601" from-port="4" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="4" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="604" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="604" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="2" />
		<edge from-layer="606" from-port="3" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="2" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="3" />
		<edge from-layer="611" from-port="4" to-layer="612" to-port="0" />
		<edge from-layer="611" from-port="4" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="616" from-port="3" to-layer="617" to-port="0" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="2" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="3" />
		<edge from-layer="621" from-port="4" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="4" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="2" />
		<edge from-layer="626" from-port="3" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="2" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="3" />
		<edge from-layer="631" from-port="4" to-layer="632" to-port="0" />
		<edge from-layer="631" from-port="4" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="648" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="653" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="642" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="688" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="775" to-port="1" />
		<edge from-layer="636" from-port="1" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="639" from-port="0" to-layer="641" to-port="2" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="3" />
		<edge from-layer="641" from-port="4" to-layer="774" to-port="0" />
		<edge from-layer="642" from-port="5" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="1" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="1" to-layer="653" to-port="1" />
		<edge from-layer="649" from-port="1" to-layer="651" to-port="1" />
		<edge from-layer="649" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="655" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="655" to-port="2" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="3" />
		<edge from-layer="655" from-port="4" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="4" to-layer="668" to-port="0" />
		<edge from-layer="656" from-port="5" to-layer="675" to-port="0" />
		<edge from-layer="656" from-port="5" to-layer="691" to-port="0" />
		<edge from-layer="656" from-port="5" to-layer="774" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="659" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="2" />
		<edge from-layer="668" from-port="3" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="771" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="683" to-port="0" />
		<edge from-layer="678" from-port="0" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="681" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="2" to-layer="690" to-port="2" />
		<edge from-layer="682" from-port="1" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="687" to-port="2" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="3" />
		<edge from-layer="687" from-port="4" to-layer="690" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="690" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="3" />
		<edge from-layer="690" from-port="4" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="2" />
		<edge from-layer="694" from-port="3" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="699" from-port="0" to-layer="745" to-port="2" />
		<edge from-layer="699" from-port="0" to-layer="728" to-port="2" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="2" />
		<edge from-layer="701" from-port="3" to-layer="707" to-port="1" />
		<edge from-layer="701" from-port="3" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="704" from-port="0" to-layer="706" to-port="2" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="3" />
		<edge from-layer="706" from-port="4" to-layer="711" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="711" to-port="1" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="711" to-port="2" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="3" />
		<edge from-layer="711" from-port="4" to-layer="714" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="715" from-port="5" to-layer="716" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="722" to-port="0" />
		<edge from-layer="720" from-port="5" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="724" from-port="5" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="2" to-layer="731" to-port="2" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="3" />
		<edge from-layer="728" from-port="5" to-layer="729" to-port="0" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="3" />
		<edge from-layer="731" from-port="4" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="5" to-layer="738" to-port="0" />
		<edge from-layer="736" from-port="5" to-layer="741" to-port="1" />
		<edge from-layer="737" from-port="5" to-layer="738" to-port="1" />
		<edge from-layer="737" from-port="5" to-layer="741" to-port="0" />
		<edge from-layer="738" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="5" to-layer="748" to-port="0" />
		<edge from-layer="745" from-port="5" to-layer="746" to-port="0" />
		<edge from-layer="746" from-port="1" to-layer="747" to-port="0" />
		<edge from-layer="747" from-port="1" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="756" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="761" from-port="1" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="1" />
		<edge from-layer="766" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="774" to-port="2" />
		<edge from-layer="773" from-port="0" to-layer="774" to-port="3" />
		<edge from-layer="774" from-port="4" to-layer="775" to-port="0" />
		<edge from-layer="775" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="2" />
		<edge from-layer="782" from-port="3" to-layer="785" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="785" from-port="3" to-layer="788" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="3" to-layer="803" to-port="0" />
		<edge from-layer="788" from-port="3" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="790" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="790" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="793" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="797" from-port="1" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="802" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="1" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="0" />
	</edges>
	<rt_info>
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<anomalib_inai value="{&quot;format&quot;: 1, &quot;model&quot;: &quot;Inai&quot;, &quot;post_processor&quot;: &quot;FalseAlarmFilter&quot;, &quot;white_level&quot;: null, &quot;calibration&quot;: {&quot;scores&quot;: [2.887849807739258, 1.814136028289795, 4.131348133087158, 1.67525315284729, 1.67525315284729, 1.444855809211731, 2.4726078510284424, 1.5439332723617554, 1.67525315284729, 1.67525315284729, 1.67525315284729, 1.8610877990722656, 1.67525315284729, 2.7248504161834717, 1.4331183433532715, 1.8222565650939941, 1.67525315284729, 1.9931741952896118, 1.67525315284729], &quot;parts&quot;: [1, 3, 5, 9, 13, 17, 18, 21, 34, 36, 40, 42, 45, 57, 61, 67, 68, 72, 73], &quot;scale&quot;: 1.3495988845825195, &quot;threshold&quot;: 4.131348133087158, &quot;rate&quot;: 0.05, &quot;review_threshold&quot;: null, &quot;review_rate&quot;: null, &quot;asked_rate&quot;: null, &quot;asked_review_rate&quot;: null}, &quot;input_size&quot;: null, &quot;seen&quot;: [&quot;015a4eac24d29cd5&quot;, &quot;021d68175ca2855d&quot;, &quot;0b099ba871cec31f&quot;, &quot;0d83aec49f1819e9&quot;, &quot;1386d22b311d2f5e&quot;, &quot;14f2844402ea74f9&quot;, &quot;1c411f97eb92e24c&quot;, &quot;2081e60bc6998734&quot;, &quot;23a513eb5f288e7b&quot;, &quot;2736ab016ee6a65f&quot;, &quot;29b5c1c9bcffd8ba&quot;, &quot;30ad98cd91dc8b70&quot;, &quot;426aacfb308bbd85&quot;, &quot;42ad12c2d358dd7d&quot;, &quot;435a54e43618351d&quot;, &quot;4949084f11ffb621&quot;, &quot;494caf51bbaef127&quot;, &quot;4a3bf938e98a2461&quot;, &quot;4cbe2c68cc41ec92&quot;, &quot;4f4f466fce83045b&quot;, &quot;537723311fa8f872&quot;, &quot;55a87af5a25db072&quot;, &quot;59aedaa3858914d8&quot;, &quot;5a2379e5d014ec16&quot;, &quot;62e953e35056f7e4&quot;, &quot;65ba6b5f7aca5739&quot;, &quot;69cfce5e6a0f004a&quot;, &quot;6c1d298591cf6657&quot;, &quot;6c50c4ff2ac3245a&quot;, &quot;6e367a9bcd0e66a0&quot;, &quot;70b17c6a712f98ac&quot;, &quot;75bebf13e97f4ab8&quot;, &quot;790064155175909c&quot;, &quot;83301ff7a98962e0&quot;, &quot;8939862e94b39d22&quot;, &quot;8c874e2468a1bdc7&quot;, &quot;8d7ffa8d85c790e7&quot;, &quot;8d945f4d611b13ab&quot;, &quot;8da13c4d9fec3334&quot;, &quot;9484ff9693698c6e&quot;, &quot;a08720d90a3fa975&quot;, &quot;a59d8ac58aa70aaa&quot;, &quot;a6d4352efe4f0b6a&quot;, &quot;aaa69980489d3f8a&quot;, &quot;ac367805d3282a0d&quot;, &quot;b4e991a6b81904cf&quot;, &quot;b6c201bad16f8213&quot;, &quot;b8434cd3e7db3dd9&quot;, &quot;bd73bf8f5beac872&quot;, &quot;bef29a619048ec0d&quot;, &quot;cc35255d70affd85&quot;, &quot;cd7235f8021c848d&quot;, &quot;cef2584bbec2c046&quot;, &quot;d1877c38764919c7&quot;, &quot;d6447a5957ba2ab1&quot;, &quot;d970ded33910396e&quot;, &quot;dacc3e89732c7fcb&quot;, &quot;e8bc301675be8fc9&quot;, &quot;eb2628973cf6425f&quot;, &quot;f9f756373d008ee2&quot;, &quot;fd299bd5d10fe0e4&quot;]}" />
		<anomalib_inai_weights_sha256 value="37e21e2101e529f918dc113635f660bcb71ed82220f2123bd2a5db38dc8c5ab1" />
		<conversion_parameters>
			<framework value="onnx" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
