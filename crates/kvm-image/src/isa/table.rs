//! The one definition of the register instruction set.

/// Hands the instruction set to `$consumer`, as `Format(operand: Kind, ..) { Op .. }` for each format.
///
/// The kinds are those of [`Operand`](crate::isa::Operand). An `Imm` operation has a constant for its last input.
/// Operations on words serve `int`, `float` and references alike, and those on longs also move a `double`.
#[macro_export]
macro_rules! for_each_op {
    ($consumer:ident) => {
        $consumer! {
            // The stubs of methods without code, and the return address of a call that the VM made itself.
            Bare() { Untranslated Native Unimplemented Leave }

            Unary(dst: Out, a: In) {
                Move INeg IAbs FNeg IToB IToC IToS IToF FToI ArrayLength
                // Copies the object and locks it. A synchronized method keeps the copy.
                MonitorEnter
            }
            MovePair(dst: Out, a: In, second_dst: AlsoOut, second: Slot) { Move2 }
            Constant(dst: Out, value: Int) { Const }
            LongConstant(dst: OutLong, low: Int, high: Int) { ConstLong }
            DoubleConstant(dst: OutDouble, low: Int, high: Int) { ConstDouble }
            StringConstant(dst: Out, string: String) { ConstString }
            ClassConstant(dst: Out, class: Class) { ConstClass }

            Binary(dst: Out, a: In, b: In) {
                IAdd ISub IMul IDiv IRem IAnd IOr IXor IShl IShr IUshr IMin IMax
                FAdd FSub FMul FDiv FRem FCmpL FCmpG
                LoadByte LoadChar LoadShort LoadWord
                // `String.charAt`.
                CharAt
            }
            BinaryImm(dst: Out, a: In, b: Int) {
                IAddImm IMulImm IAndImm IOrImm IXorImm IShlImm IShrImm IUshrImm
                // The constant less the input.
                ISubFromImm
                LoadWordImm
            }
            // By a constant of two or more, through its reciprocal.
            Quotient(dst: Out, a: In, multiplier: Int, shift: Index) { IDivImm }
            Remainder(dst: Out, a: In, multiplier: Int, shift: Index, b: Int) { IRemImm }

            LongUnary(dst: OutLong, a: InLong) { MoveLong LNeg }
            LongBinary(dst: OutLong, a: InLong, b: InLong) { LAdd LSub LMul LDiv LRem LAnd LOr LXor }
            LongShift(dst: OutLong, a: InLong, b: In) { LShl LShr LUshr }
            LongBinaryImm(dst: OutLong, a: InLong, b: Int) { LAddImm LMulImm LAndImm LShlImm LShrImm LUshrImm }
            LongCompare(dst: Out, a: InLong, b: InLong) { LCmp }

            DoubleUnary(dst: OutDouble, a: InDouble) { DNeg DAbs DSqrt }
            DoubleBinary(dst: OutDouble, a: InDouble, b: InDouble) { DAdd DSub DMul DDiv DRem }
            DoubleCompare(dst: Out, a: InDouble, b: InDouble) { DCmpL DCmpG }

            WordToLong(dst: OutLong, a: In) { IToL FToL }
            WordToDouble(dst: OutDouble, a: In) { IToD FToD }
            LongToWord(dst: Out, a: InLong) { LToI LToF }
            LongToDouble(dst: OutDouble, a: InLong) { LToD }
            DoubleToWord(dst: Out, a: InDouble) { DToI DToF }
            DoubleToLong(dst: OutLong, a: InDouble) { DToL }

            // "Greater" swaps the inputs. `Not` is taken for NaN too.
            Goto(target: Target) { Jump }
            Branch(a: In, b: In, target: Target) {
                IfEq IfNe IfLt IfLe
                IfFEq IfFNe IfFLt IfFLe IfFNotLt IfFNotLe
            }
            BranchImm(a: In, b: Int, target: Target) { IfEqImm IfNeImm IfLtImm IfLeImm IfGtImm IfGeImm }
            LongBranch(a: InLong, b: InLong, target: Target) { IfLEq IfLNe IfLLt IfLLe }
            DoubleBranch(a: InDouble, b: InDouble, target: Target) { IfDEq IfDNe IfDLt IfDLe IfDNotLt IfDNotLe }
            // Followed by `count` targets for the values from `low` up, or by `count` pairs of value and target in order.
            Switch(a: In, low: Int, count: Int, default: Target) { TableSwitch LookupSwitch }

            LongLoad(dst: OutLong, a: In, b: In) { LoadLong }
            DoubleLoad(dst: OutDouble, a: In, b: In) { LoadDouble }
            Store(array: In, index: In, value: In) { StoreByte StoreShort StoreWord StoreRef }
            // `StoreByteImm` has 0 or 1, which suits both `byte[]` and `boolean[]`.
            StoreImm(array: In, index: In, value: Int) { StoreByteImm StoreShortImm StoreWordImm }
            LongStore(array: In, index: In, value: InLong) { StoreLong }
            DoubleStore(array: In, index: In, value: InDouble) { StoreDouble }

            FieldGet(dst: Out, object: In, field: Index) { GetField }
            LongFieldGet(dst: OutLong, object: In, field: Index) { GetFieldLong }
            DoubleFieldGet(dst: OutDouble, object: In, field: Index) { GetFieldDouble }
            FieldPut(object: In, value: In, field: Index) { PutField PutFieldRef }
            FieldPutImm(object: In, value: Int, field: Index) { PutFieldImm }
            LongFieldPut(object: In, value: InLong, field: Index) { PutFieldLong }
            DoubleFieldPut(object: In, value: InDouble, field: Index) { PutFieldDouble }

            // These initialise the class if the running thread cannot use it yet.
            StaticGet(dst: Out, class: Class, field: Index) { GetStatic }
            LongStaticGet(dst: OutLong, class: Class, field: Index) { GetStaticLong }
            StaticPut(value: In, class: Class, field: Index) { PutStatic }
            LongStaticPut(value: InLong, class: Class, field: Index) { PutStaticLong }
            Allocation(dst: Out, class: Class, words: Index) { New }

            ArrayAllocation(dst: Out, length: In, class: Class, shift: Index) { NewArray }
            MultiAllocation(dst: Out, lengths: Slot, class: Class, dimensions: Index) { NewMultiArray }
            // Against a class at a known depth, or against an interface or an array class, with no use for `depth`.
            TypeTest(dst: Out, a: In, class: Class, depth: Index) { Cast InstanceOf CastOther InstanceOfOther }

            // The callee's frame begins at slot `base`, where the arguments are, but for the first two slots, which the
            // call copies there. A return finds `dst` and `base` just before the address that it returns to.
            DirectCall(first: In, second: Slot, entry: Entry, dst: Result, base: Slot) {
                CallStatic
                // Initialises the callee's class first.
                CallStaticInit
                // Checks its receiver for null.
                CallDirect
            }
            VirtualCall(first: In, second: Slot, slot: Int, dst: Result, base: Slot) { CallVirtual }
            InterfaceCall(first: In, second: Slot, method: Method, dst: Result, base: Slot) { CallInterface }
            // Taken if a virtual call on the object would reach `entry`. It only goes forward.
            CallTest(a: In, slot: Index, entry: Entry, target: Target) { IfCalls }
            VoidReturn() { ReturnVoid }
            WordReturn(a: In) { Return }
            ReturnConstant(value: Int) { ReturnImm }
            LongReturn(a: InLong) { ReturnLong }

            Use(a: In) { NullCheck Throw MonitorExit }
            Failure(error: Class, message: Text) {
                // Throws what went wrong when the instruction was linked.
                Fail
                // Throws for an object that has failed a test, in code that has linked.
                Reject
            }
        }
    };
}
