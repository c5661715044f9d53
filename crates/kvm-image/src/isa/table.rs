//! The one definition of the register instruction set.

/// Hands the instruction set to `$consumer`, as `Format(operand: Kind, ..) { Op [effects] .. }` for each format.
///
/// The kinds are those of [`Operand`](crate::isa::Operand). An `Imm` operation has a constant for its last input.
/// Operations on words serve `int`, `float` and references alike, and those on longs also move a `double`.
///
/// Each operation fills the five columns of [`Effects`](crate::isa::Effects). A `-` is nothing, never, or on to the next.
#[macro_export]
macro_rules! for_each_op {
    ($consumer:ident) => {
        $consumer! {
            //                   reads    writes   throws collects     control
            // The stubs of methods without code, and the return address of a call that the VM made itself.
            Bare() {
                Untranslated    [Anything Anything May    May          Runtime]
                Native          [Anything Anything May    May          Runtime]
                Unimplemented   [Anything Anything May    May          Runtime]
                Leave           [Anything Anything May    May          Runtime]
            }

            Unary(dst: Out, a: In) {
                Move            [-        -        -      -            -]
                INeg            [-        -        -      -            -]
                IAbs            [-        -        -      -            -]
                FNeg            [-        -        -      -            -]
                IToB            [-        -        -      -            -]
                IToC            [-        -        -      -            -]
                IToS            [-        -        -      -            -]
                IToF            [-        -        -      -            -]
                FToI            [-        -        -      -            -]
                ArrayLength     [-        -        OnNull -            -]
                // Copies the object and locks it. A synchronized method keeps the copy.
                MonitorEnter    [Lock     Lock     May    May          -]
            }
            MovePair(dst: Out, a: In, second_dst: AlsoOut, second: Slot) {
                Move2           [-        -        -      -            -]
            }
            Constant(dst: Out, value: Int) {
                Const           [-        -        -      -            -]
            }
            LongConstant(dst: OutLong, low: Int, high: Int) {
                ConstLong       [-        -        -      -            -]
            }
            DoubleConstant(dst: OutDouble, low: Int, high: Int) {
                ConstDouble     [-        -        -      -            -]
            }
            StringConstant(dst: Out, string: String) {
                ConstString     [-        -        May    May          -]
            }
            ClassConstant(dst: Out, class: Class) {
                ConstClass      [-        -        May    May          -]
            }

            Binary(dst: Out, a: In, b: In) {
                IAdd            [-        -        -      -            -]
                ISub            [-        -        -      -            -]
                IMul            [-        -        -      -            -]
                IDiv            [-        -        May    -            -]
                IRem            [-        -        May    -            -]
                IAnd            [-        -        -      -            -]
                IOr             [-        -        -      -            -]
                IXor            [-        -        -      -            -]
                IShl            [-        -        -      -            -]
                IShr            [-        -        -      -            -]
                IUshr           [-        -        -      -            -]
                IMin            [-        -        -      -            -]
                IMax            [-        -        -      -            -]
                FAdd            [-        -        -      -            -]
                FSub            [-        -        -      -            -]
                FMul            [-        -        -      -            -]
                FDiv            [-        -        -      -            -]
                FRem            [-        -        -      -            -]
                FCmpL           [-        -        -      -            -]
                FCmpG           [-        -        -      -            -]
                LoadByte        [Element  -        May    -            -]
                LoadChar        [Element  -        May    -            -]
                LoadShort       [Element  -        May    -            -]
                LoadWord        [Element  -        May    -            -]
                // `String.charAt`.
                CharAt          [-        -        May    -            -]
            }
            BinaryImm(dst: Out, a: In, b: Int) {
                IAddImm         [-        -        -      -            -]
                IMulImm         [-        -        -      -            -]
                IAndImm         [-        -        -      -            -]
                IOrImm          [-        -        -      -            -]
                IXorImm         [-        -        -      -            -]
                IShlImm         [-        -        -      -            -]
                IShrImm         [-        -        -      -            -]
                IUshrImm        [-        -        -      -            -]
                // The constant less the input.
                ISubFromImm     [-        -        -      -            -]
                LoadWordImm     [Element  -        May    -            -]
            }
            // By a constant of two or more, through its reciprocal.
            Quotient(dst: Out, a: In, multiplier: Int, shift: Index) {
                IDivImm         [-        -        -      -            -]
            }
            Remainder(dst: Out, a: In, multiplier: Int, shift: Index, b: Int) {
                IRemImm         [-        -        -      -            -]
            }

            LongUnary(dst: OutLong, a: InLong) {
                MoveLong        [-        -        -      -            -]
                LNeg            [-        -        -      -            -]
            }
            LongBinary(dst: OutLong, a: InLong, b: InLong) {
                LAdd            [-        -        -      -            -]
                LSub            [-        -        -      -            -]
                LMul            [-        -        -      -            -]
                LDiv            [-        -        May    -            -]
                LRem            [-        -        May    -            -]
                LAnd            [-        -        -      -            -]
                LOr             [-        -        -      -            -]
                LXor            [-        -        -      -            -]
            }
            LongShift(dst: OutLong, a: InLong, b: In) {
                LShl            [-        -        -      -            -]
                LShr            [-        -        -      -            -]
                LUshr           [-        -        -      -            -]
            }
            LongBinaryImm(dst: OutLong, a: InLong, b: Int) {
                LAddImm         [-        -        -      -            -]
                LMulImm         [-        -        -      -            -]
                LAndImm         [-        -        -      -            -]
                LShlImm         [-        -        -      -            -]
                LShrImm         [-        -        -      -            -]
                LUshrImm        [-        -        -      -            -]
            }
            LongCompare(dst: Out, a: InLong, b: InLong) {
                LCmp            [-        -        -      -            -]
            }

            DoubleUnary(dst: OutDouble, a: InDouble) {
                DNeg            [-        -        -      -            -]
                DAbs            [-        -        -      -            -]
                DSqrt           [-        -        -      -            -]
            }
            DoubleBinary(dst: OutDouble, a: InDouble, b: InDouble) {
                DAdd            [-        -        -      -            -]
                DSub            [-        -        -      -            -]
                DMul            [-        -        -      -            -]
                DDiv            [-        -        -      -            -]
                DRem            [-        -        -      -            -]
            }
            DoubleCompare(dst: Out, a: InDouble, b: InDouble) {
                DCmpL           [-        -        -      -            -]
                DCmpG           [-        -        -      -            -]
            }

            WordToLong(dst: OutLong, a: In) {
                IToL            [-        -        -      -            -]
                FToL            [-        -        -      -            -]
            }
            WordToDouble(dst: OutDouble, a: In) {
                IToD            [-        -        -      -            -]
                FToD            [-        -        -      -            -]
            }
            LongToWord(dst: Out, a: InLong) {
                LToI            [-        -        -      -            -]
                LToF            [-        -        -      -            -]
            }
            LongToDouble(dst: OutDouble, a: InLong) {
                LToD            [-        -        -      -            -]
            }
            DoubleToWord(dst: Out, a: InDouble) {
                DToI            [-        -        -      -            -]
                DToF            [-        -        -      -            -]
            }
            DoubleToLong(dst: OutLong, a: InDouble) {
                DToL            [-        -        -      -            -]
            }

            // "Greater" swaps the inputs. `Not` is taken for NaN too.
            Goto(target: Target) {
                Jump            [-        -        -      -            Jump]
            }
            Branch(a: In, b: In, target: Target) {
                IfEq            [-        -        -      -            Branch]
                IfNe            [-        -        -      -            Branch]
                IfLt            [-        -        -      -            Branch]
                IfLe            [-        -        -      -            Branch]
                IfFEq           [-        -        -      -            Branch]
                IfFNe           [-        -        -      -            Branch]
                IfFLt           [-        -        -      -            Branch]
                IfFLe           [-        -        -      -            Branch]
                IfFNotLt        [-        -        -      -            Branch]
                IfFNotLe        [-        -        -      -            Branch]
            }
            BranchImm(a: In, b: Int, target: Target) {
                IfEqImm         [-        -        -      -            Branch]
                IfNeImm         [-        -        -      -            Branch]
                IfLtImm         [-        -        -      -            Branch]
                IfLeImm         [-        -        -      -            Branch]
                IfGtImm         [-        -        -      -            Branch]
                IfGeImm         [-        -        -      -            Branch]
            }
            LongBranch(a: InLong, b: InLong, target: Target) {
                IfLEq           [-        -        -      -            Branch]
                IfLNe           [-        -        -      -            Branch]
                IfLLt           [-        -        -      -            Branch]
                IfLLe           [-        -        -      -            Branch]
            }
            DoubleBranch(a: InDouble, b: InDouble, target: Target) {
                IfDEq           [-        -        -      -            Branch]
                IfDNe           [-        -        -      -            Branch]
                IfDLt           [-        -        -      -            Branch]
                IfDLe           [-        -        -      -            Branch]
                IfDNotLt        [-        -        -      -            Branch]
                IfDNotLe        [-        -        -      -            Branch]
            }
            // Followed by `count` targets for the values from `low` up, or by `count` pairs of value and target in order.
            Switch(a: In, low: Int, count: Int, default: Target) {
                TableSwitch     [-        -        -      -            Switch]
                LookupSwitch    [-        -        -      -            Switch]
            }

            LongLoad(dst: OutLong, a: In, b: In) {
                LoadLong        [Element  -        May    -            -]
            }
            DoubleLoad(dst: OutDouble, a: In, b: In) {
                LoadDouble      [Element  -        May    -            -]
            }
            Store(array: In, index: In, value: In) {
                StoreByte       [-        Element  May    -            -]
                StoreShort      [-        Element  May    -            -]
                StoreWord       [-        Element  May    -            -]
                StoreRef        [-        Element  May    -            -]
            }
            // `StoreByteImm` has 0 or 1, which suits both `byte[]` and `boolean[]`.
            StoreImm(array: In, index: In, value: Int) {
                StoreByteImm    [-        Element  May    -            -]
                StoreShortImm   [-        Element  May    -            -]
                StoreWordImm    [-        Element  May    -            -]
            }
            LongStore(array: In, index: In, value: InLong) {
                StoreLong       [-        Element  May    -            -]
            }
            DoubleStore(array: In, index: In, value: InDouble) {
                StoreDouble     [-        Element  May    -            -]
            }

            FieldGet(dst: Out, object: In, field: Index) {
                GetField        [Field    -        OnNull -            -]
            }
            LongFieldGet(dst: OutLong, object: In, field: Index) {
                GetFieldLong    [Field    -        OnNull -            -]
            }
            DoubleFieldGet(dst: OutDouble, object: In, field: Index) {
                GetFieldDouble  [Field    -        OnNull -            -]
            }
            FieldPut(object: In, value: In, field: Index) {
                PutField        [-        Field    OnNull -            -]
                PutFieldRef     [-        Field    OnNull -            -]
            }
            FieldPutImm(object: In, value: Int, field: Index) {
                PutFieldImm     [-        Field    OnNull -            -]
            }
            LongFieldPut(object: In, value: InLong, field: Index) {
                PutFieldLong    [-        Field    OnNull -            -]
            }
            DoubleFieldPut(object: In, value: InDouble, field: Index) {
                PutFieldDouble  [-        Field    OnNull -            -]
            }

            // These initialise the class if the running thread cannot use it yet.
            StaticGet(dst: Out, class: Class, field: Index) {
                GetStatic       [Static   -        May    ToInitialize -]
            }
            LongStaticGet(dst: OutLong, class: Class, field: Index) {
                GetStaticLong   [Static   -        May    ToInitialize -]
            }
            StaticPut(value: In, class: Class, field: Index) {
                PutStatic       [-        Static   May    ToInitialize -]
            }
            LongStaticPut(value: InLong, class: Class, field: Index) {
                PutStaticLong   [-        Static   May    ToInitialize -]
            }
            Allocation(dst: Out, class: Class, words: Index) {
                New             [-        -        May    May          -]
            }

            ArrayAllocation(dst: Out, length: In, class: Class, shift: Index) {
                NewArray        [-        -        May    May          -]
            }
            MultiAllocation(dst: Out, lengths: Slot, class: Class, dimensions: Index) {
                NewMultiArray   [-        -        May    May          -]
            }
            // Against a class at a known depth, or against an interface or an array class, with no use for `depth`.
            TypeTest(dst: Out, a: In, class: Class, depth: Index) {
                Cast            [-        -        May    -            -]
                InstanceOf      [-        -        -      -            -]
                CastOther       [-        -        May    -            -]
                InstanceOfOther [-        -        -      -            -]
            }

            // The callee's frame begins at slot `base`, where the arguments are, but for the first two slots, which the
            // call copies there. All calls have one layout: see `isa::call`.
            DirectCall(first: In, second: Slot, callee: Entry, dst: Result, base: Slot) {
                CallStatic      [Anything Anything May    May          Call]
                // Initialises the callee's class first.
                CallStaticInit  [Anything Anything May    May          Call]
                // Checks its receiver for null.
                CallDirect      [Anything Anything May    May          Call]
            }
            // The callee is a slot of the vtable.
            VirtualCall(first: In, second: Slot, callee: Int, dst: Result, base: Slot) {
                CallVirtual     [Anything Anything May    May          Call]
            }
            InterfaceCall(first: In, second: Slot, callee: Method, dst: Result, base: Slot) {
                CallInterface   [Anything Anything May    May          Call]
            }
            // Taken if a virtual call on the object would reach `entry`. It only goes forward.
            CallTest(a: In, slot: Index, entry: Entry, target: Target) {
                IfCalls         [-        -        OnNull -            Branch]
            }
            VoidReturn() {
                ReturnVoid      [-        -        -      -            Return]
            }
            WordReturn(a: In) {
                Return          [-        -        -      -            Return]
            }
            ReturnConstant(value: Int) {
                ReturnImm       [-        -        -      -            Return]
            }
            LongReturn(a: InLong) {
                ReturnLong      [-        -        -      -            Return]
            }

            Use(a: In) {
                NullCheck       [-        -        OnNull -            -]
                Throw           [-        -        May    -            Throw]
                MonitorExit     [Lock     Lock     May    May          -]
            }
            // Stands before an instruction that lacks its class or member, which the bytecode at this offset names. Once the
            // linker has filled that in, this is a jump to it.
            Deferral(bytecode: Int) {
                Resolve         [Anything Anything May    May          -]
            }
            Failure(error: Class, message: Text) {
                // Throws what went wrong when the instruction was linked.
                Fail            [-        -        May    May          Throw]
                // Throws for an object that has failed a test, in code that has linked.
                Reject          [-        -        May    May          Throw]
            }
        }
    };
}
