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
		<layer id="1" name="pipeline.calibrator.inspected" type="Const" version="opset1">
			<data element_type="boolean" shape="64, 64" offset="0" size="4096" />
			<output>
				<port id="0" precision="BOOL" names="pipeline.calibrator.inspected">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="pipeline.model.spreaders.0.rows" type="Const" version="opset1">
			<data element_type="f32" shape="64, 16" offset="4096" size="4096" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.spreaders.0.rows">
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="val_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8192" size="8" />
			<output>
				<port id="0" precision="I64" names="val_8" />
			</output>
		</layer>
		<layer id="4" name="ShapeOf_3207" type="ShapeOf" version="opset3">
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
		<layer id="5" name="Constant_3208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8192" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_3209" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="7" name="Gather_3210" type="Gather" version="opset8">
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
		<layer id="8" name="Squeeze_3211" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_14" />
			</output>
		</layer>
		<layer id="9" name="val_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_14" />
			</output>
		</layer>
		<layer id="10" name="pipeline.framer/node_sym_max" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max" />
			</output>
		</layer>
		<layer id="11" name="pipeline.framer/node_mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_14" />
			</output>
		</layer>
		<layer id="12" name="pipeline.framer/node_scalar_tensor_default_6" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" names="scalar_tensor_default_6" />
			</output>
		</layer>
		<layer id="13" name="add_9" type="Const" version="opset1">
			<data element_type="i32" shape="64" offset="8216" size="256" />
			<output>
				<port id="0" precision="I32" names="add_9">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Convert_3213" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" names="val_4" />
			</output>
		</layer>
		<layer id="15" name="pipeline.framer/node_mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="mul_7">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="val_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8472" size="8" />
			<output>
				<port id="0" precision="I64" names="val_13">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="pipeline.framer/node_unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="unsqueeze">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="val_6" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="8480" size="4" />
			<output>
				<port id="0" precision="I32" names="val_6" />
			</output>
		</layer>
		<layer id="19" name="val_7" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="8484" size="4" />
			<output>
				<port id="0" precision="I32" names="val_7" />
			</output>
		</layer>
		<layer id="20" name="pipeline.framer/node_arange" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="arange">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_3153" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="8488" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Multiply_3114" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Constant_3154" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="8492" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="pipeline.framer/node_mul_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="mul_4">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="pipeline.framer/node_sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="sub_4">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="pipeline.framer/node_abs_1" type="Abs" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="abs_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="pipeline.framer/node_add_19" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="add_19">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Constant_3155" type="Const" version="opset1">
			<data element_type="i32" shape="1, 1" offset="8480" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="pipeline.framer/node_clamp" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="clamp">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="pipeline.framer/node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32">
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
		<layer id="31" name="pipeline.framer/node_sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_1">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="pipeline.framer/node_div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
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
		<layer id="33" name="Constant_2637" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="8496" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_2636" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="8512" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_2635" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="8528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Constant_2634" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="8544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="pipeline.framer/node_slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="val_65" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="8544" size="16" />
			<output>
				<port id="0" precision="I64" names="val_65">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="pipeline.framer/node_mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="pipeline.framer/node_sub_34" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_34">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Constant_3197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Constant_3198" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="43" name="Gather_3199" type="Gather" version="opset8">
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
		<layer id="44" name="Squeeze_3200" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="sym_size_int_15" />
			</output>
		</layer>
		<layer id="45" name="pipeline.framer/node_sym_max_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="sym_max_1" />
			</output>
		</layer>
		<layer id="46" name="pipeline.framer/node_mul_37" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="mul_37" />
			</output>
		</layer>
		<layer id="47" name="pipeline.framer/node_scalar_tensor_default_14" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" names="scalar_tensor_default_14" />
			</output>
		</layer>
		<layer id="48" name="Convert_3202" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" names="val_17" />
			</output>
		</layer>
		<layer id="49" name="pipeline.framer/node_mul_30" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="mul_30">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="pipeline.framer/node_unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="unsqueeze_1">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="pipeline.framer/node_arange_2" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="arange_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Constant_3156" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="8488" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Multiply_3121" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_3157" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="8492" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="pipeline.framer/node_mul_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="mul_27">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="pipeline.framer/node_sub_16" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="sub_16">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="pipeline.framer/node_abs_2" type="Abs" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="abs_2">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="pipeline.framer/node_add_51" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="add_51">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_3158" type="Const" version="opset1">
			<data element_type="i32" shape="1, 1" offset="8480" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="pipeline.framer/node_clamp_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="clamp_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="pipeline.framer/node__to_copy_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32">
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
		<layer id="62" name="pipeline.framer/node_sum_2" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_2">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="pipeline.framer/node_div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_1">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="pipeline.framer/node_matmul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="pipeline.framer/node_matmul_1" type="MatMul" version="opset1">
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
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="pipeline.framer/node_add_102" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_102">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Constant_3159" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="8568" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="pipeline.model.encoders.0/node_sub_43" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_43">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_559" type="Const" version="opset1">
			<data element_type="f32" shape="16, 3, 3, 3" offset="8580" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="pipeline.model.encoders.0.network.0.0.0/node_Conv_177" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="pipeline.model.encoders.0.network.0.0.2/node_relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="pipeline.model.encoders.0.network.0.0.3.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="10308" size="9216" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.0.0.3.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="pipeline.model.encoders.0.network.0.0.3/node_Conv_178" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="pipeline.model.encoders.0.network.0.0.5/node_relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="pipeline.model.encoders.0.network.0.0.6.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 16, 3, 3" offset="19524" size="18432" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.0.0.6.weight">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="pipeline.model.encoders.0.network.0.1/node_Conv_181" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="pipeline.model.encoders.0.network.0.2/node_relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_2">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="pipeline.model.encoders.0.network.0.3/node_max_pool2d" type="MaxPool" version="opset8">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="max_pool2d">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="pipeline.model.encoders.0.network.1.0.conv1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 3, 3" offset="37956" size="36864" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.1.0.conv1.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="pipeline.model.encoders.0.network.1.0.conv1/node_Conv_182" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_3">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="pipeline.model.encoders.0.network.1.0.act1/node_relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_3">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="pipeline.model.encoders.0.network.1.0.conv2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 3, 3" offset="74820" size="36864" />
			<output>
				<port id="0" precision="FP32" names="pipeline.model.encoders.0.network.1.0.conv2.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="pipeline.model.encoders.0.network.1.0.conv2/node_Conv_183" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_4">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="pipeline.model.encoders.0.network.1.0/node_add_203" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_203">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="pipeline.model.encoders.0.network.1.0.act2/node_relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_4">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_111" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="111688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="pipeline.model.heads.0.gaussians.whitening/node_permute_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_2">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_3160" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 32" offset="111720" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="pipeline.model.heads.0.gaussians.whitening/node_sub_67" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_67">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Transpose_2683" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="111848" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="pipeline.model.heads.0.gaussians.whitening/node_matmul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_2">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_3161" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="115944" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="pipeline.model.heads.0.gaussians/node_pow_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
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
				<port id="2" precision="FP32" names="pow_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="val_83" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="115952" size="8" />
			<output>
				<port id="0" precision="I64" names="val_83">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="pipeline.model.heads.0.gaussians/node_sum_3" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_3162" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="115960" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Multiply_3128" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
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
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Constant_3163" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="115964" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="pipeline.model.spreaders.0/node_mul_134" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_134">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Transpose_2688" type="Const" version="opset1">
			<data element_type="f32" shape="64, 16" offset="4096" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="pipeline.model.spreaders.0/node_matmul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="pipeline.model.spreaders.0/node_matmul_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_4,select">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="val_104" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="115968" size="16" />
			<output>
				<port id="0" precision="I64" names="val_104">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="node_sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_4">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="node_sub_84" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_84">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_3164" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="8480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="node_eq_86" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_86">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="val_146" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="115984" size="24" />
			<output>
				<port id="0" precision="I64" names="val_146">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="node_Reshape_189" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="val_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8192" size="8" />
			<output>
				<port id="0" precision="I64" names="val_45">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="n0" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>4096</dim>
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
		<layer id="112" name="n0_2" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="node_sub_90" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_90">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="n0_3" type="ReduceMax" version="opset1">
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
		<layer id="115" name="Constant_3165" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="116008" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="node_gt" type="Greater" version="opset1">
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
		<layer id="117" name="node_sum_5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_5">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="node_sub_95" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_95">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_3166" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="8480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="node_eq_98" type="Equal" version="opset1">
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
				<port id="2" precision="BOOL" names="eq_98">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="node_bitwise_and" type="LogicalAnd" version="opset1">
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
		<layer id="122" name="inspectable" type="LogicalAnd" version="opset1">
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
		<layer id="123" name="node_Unsqueeze_192" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_8">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="val_122" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116012" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_122" />
			</output>
		</layer>
		<layer id="125" name="node_where" type="Select" version="opset1">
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
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="where">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="val_123" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116016" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_123" />
			</output>
		</layer>
		<layer id="127" name="node_where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="where_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="threshold" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="116020" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="node_sub_106" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_106">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_3167" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="8480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="node_gt_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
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
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="pred_mask" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_3168" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="116024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="node_mul_184" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_184">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Constant_3169" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="116028" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="node_abs_4" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="node_add_363" type="Add" version="opset1">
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
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_363">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="node_div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_5">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_3170" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="116024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="node_add_372" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_372">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="anomaly_map" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="raw_score" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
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
		<layer id="143" name="node_sub_108" type="Subtract" version="opset1">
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
				<port id="2" precision="FP32" names="sub_108">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_3171" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="8480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="pred_label" type="Greater" version="opset1">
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
		<layer id="146" name="Constant_3172" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="116024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="node_mul_178" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="mul_178">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_3173" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="116028" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="node_abs_3" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_3">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="node_add_345" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="add_345">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="node_div_4" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="div_4">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_3174" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="116024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="pred_score" type="Add" version="opset1">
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
		<layer id="154" name="pred_score/sink_port_0" type="Result" version="opset1" output_names="pred_score">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="155" name="pred_label/sink_port_0" type="Result" version="opset1" output_names="pred_label">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="156" name="anomaly_map/sink_port_0" type="Result" version="opset1" output_names="anomaly_map">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
		</layer>
		<layer id="157" name="pred_mask/sink_port_0" type="Result" version="opset1" output_names="pred_mask">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="40" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="37" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="102" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="11" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="43" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="7" from-port="3" to-layer="8" to-port="0" />
		<edge from-layer="8" from-port="1" to-layer="14" to-port="0" />
		<edge from-layer="8" from-port="1" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="45" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="12" from-port="1" to-layer="27" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="1" to-layer="20" to-port="1" />
		<edge from-layer="14" from-port="1" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="51" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="51" to-port="2" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="2" />
		<edge from-layer="20" from-port="3" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="27" to-port="1" />
		<edge from-layer="27" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="31" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="2" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="37" to-port="2" />
		<edge from-layer="35" from-port="0" to-layer="37" to-port="3" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="4" />
		<edge from-layer="37" from-port="5" to-layer="39" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="66" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="2" />
		<edge from-layer="43" from-port="3" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="48" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="2" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="58" to-port="0" />
		<edge from-layer="48" from-port="1" to-layer="51" to-port="1" />
		<edge from-layer="48" from-port="1" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="51" from-port="3" to-layer="53" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="1" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="2" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="66" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="77" from-port="1" to-layer="78" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="80" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="84" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="1" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="102" from-port="2" to-layer="125" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="2" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="109" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="2" />
		<edge from-layer="125" from-port="3" to-layer="127" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="2" />
		<edge from-layer="127" from-port="3" to-layer="129" to-port="0" />
		<edge from-layer="127" from-port="3" to-layer="142" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="129" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="1" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="0" />
	</edges>
	<rt_info>
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<anomalib_inai value="{&quot;format&quot;: 1, &quot;model&quot;: &quot;GaussianWhitening&quot;, &quot;post_processor&quot;: &quot;Calibrator&quot;, &quot;white_level&quot;: null, &quot;calibration&quot;: {&quot;scores&quot;: [1.0531309843063354, 1.6048831939697266, 1.248966932296753, 1.0570411682128906, 1.0923014879226685, 0.8412867188453674, 1.1477899551391602, 0.8536164164543152, 0.8877800703048706, 0.9287310838699341, 2.70723819732666, 0.6080990433692932, 0.9491645097732544, 1.0994045734405518, 1.3145986795425415, 3.2683892250061035, 0.844120979309082, 3.493009090423584, 1.3961222171783447], &quot;parts&quot;: [3, 4, 5, 9, 10, 12, 17, 21, 23, 29, 32, 35, 44, 45, 46, 48, 50, 52, 53], &quot;scale&quot;: 1.0427582263946533, &quot;threshold&quot;: 3.493009090423584, &quot;rate&quot;: 0.05, &quot;review_threshold&quot;: null, &quot;review_rate&quot;: null, &quot;asked_rate&quot;: null, &quot;asked_review_rate&quot;: null}, &quot;seen&quot;: [&quot;0177dd447a74d74d&quot;, &quot;04ef15df2429ee32&quot;, &quot;05c3e402cde48210&quot;, &quot;0b1483b05127bf5d&quot;, &quot;0b9bdc7a898b4a86&quot;, &quot;0c71a68e9fa2a72c&quot;, &quot;13bcd86d7db60a47&quot;, &quot;2163760ea8dc6403&quot;, &quot;2614d4323f0f96f3&quot;, &quot;26d69d112e0f0a43&quot;, &quot;27f3958b76917767&quot;, &quot;39498169419b5c8c&quot;, &quot;3ae86661a702d82b&quot;, &quot;4480d5d0f20b89b9&quot;, &quot;4e293915feadaa3b&quot;, &quot;4fbcfadbde84d865&quot;, &quot;697b7b95e619d51b&quot;, &quot;6fbe21761fb16841&quot;, &quot;72db5aeead35d3af&quot;, &quot;72f05b1e884ab374&quot;, &quot;7495f2c8c8a2278a&quot;, &quot;77d613252186d14a&quot;, &quot;7b03483b2d7d9072&quot;, &quot;7caccf8a182d524e&quot;, &quot;7f1d2ed15c7bd8bd&quot;, &quot;8d1f57997689aa35&quot;, &quot;8d505ac6a161212b&quot;, &quot;95e5286de8c48cc0&quot;, &quot;95fea058a7fe3c62&quot;, &quot;b49f1726e2ef95f0&quot;, &quot;b9e3fce35e764167&quot;, &quot;bbedca54f4e2da16&quot;, &quot;be0a0885eed914f6&quot;, &quot;c07bcc8908a61dcb&quot;, &quot;c8e66374743dc824&quot;, &quot;dc1cd6f5aa3046a7&quot;, &quot;e614876cd90140a5&quot;, &quot;ede13cbd787bd04a&quot;, &quot;f03f7535d072e663&quot;, &quot;fa065e98f13780f2&quot;, &quot;fdcf70f05be435fe&quot;], &quot;input_size&quot;: null}" />
		<anomalib_inai_weights_sha256 value="5acb1d7f6a97e5bf021c476fef02b03c96f6fc6581c69157a2f504a512ace242" />
		<conversion_parameters>
			<framework value="onnx" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
