//! HotSpot's own options: those that begin with `-X` or `-XX:`, its agents, and the properties that it acts on.
//!
//! One that changes what a program does is honoured or refused. One that only tunes HotSpot is accepted. One that asks
//! for a report on HotSpot is accepted with a note. Any other is unknown, since it could be a slip for one that matters.

use anyhow::{Result, bail, ensure};

use super::values::{count, percentage, quantity, size, size_or_default};
use crate::settings::Settings;

/// The names of flags that tune HotSpot, some from before Java 25. A `*` stands for any start or any end.
const TUNING: &str = "
    AOT* Adaptive* AdjustStackSizeForTLS AggressiveOpts AggressiveUnboxing AlignVector Allocate*
    AllowUserSignalHandlers AlwaysAct* AlwaysCompileLoopMethods AlwaysPreTouch* AlwaysTenure ArchiveClassesAtExit
    AsyncLogBufferSize AutoCreateSharedArchive BackgroundCompilation BiasedLocking* BlockLayout* C1* CICompiler* CMS*
    CheckJNICalls ClassUnloading* CodeCache* CompactStrings Compil* CompressedClassSpaceSize ConcGCThreads
    ContendedPaddingWidth CreateCoredumpOnCrash DTrace* DebugNonSafepoints DisableAttachMechanism DisableIntrinsic
    DisplayVMOutput* DoEscapeAnalysis DontCompileHugeMethods EagerJVMCI Eliminate* EnableContended
    EnableDynamicAgentLoading EnableJVMCI* ErrorFile* ErrorLog* ExplicitGCInvokes* ExtensiveErrorReports
    ExtraSharedClassListFile FlightRecorder* ForceTimeHighResolution G1* GCCardSizeInBytes GCDrainStackTargetSize
    GCHeapFreeLimit GCLocker* GCLogFileSize GCPause* GCTime* Guaranteed* HeapBaseMinAddress HeapDumpGzipLevel
    HeapDumpPath HeapSizePerGCThread IncrementalInline* InitialCodeCacheSize InitialRAM*
    InitiatingHeapOccupancyPercent Inline* JVMCI* JavaPriority* LargePage* LockingMode LogFile Loop* MarkStack*
    MarkSweep* MaxDirectMemorySize MaxGC* MaxInline* MaxMetaspaceExpansion MaxNewSize MaxNodeLimit MaxPermSize
    MaxRecursiveInlineLevel MaxTrivialSize MaxVectorSize MetaspaceSize MethodFlushing MinHeapDeltaBytes
    MinMetaspaceExpansion MinTLABSize NUMA* NativeMemoryTracking NeverActAsServerClassMachine NeverTenure NewRatio
    NewSize NodeLimitFudgeFactor NumberOfGCLogFiles ObjectAlignmentInBytes OldSize OmitStackTraceInFastThrow OnError
    OnStackReplacePercentage Optimize* Opto* PLAB* ParGC* Parallel* PerBytecode* PerMethod* Perf* PermSize PreTouch*
    Prefetch* PreserveFramePointer PretenureSizeThreshold Profile* RTM* RangeCheckElimination ReservedCodeCacheSize
    Resize* RestrictContended RestrictReservedStack Rewrite* Safepoint* ScavengeBeforeFullGC SegmentedCodeCache
    Shared* Shenandoah* ShowMessageBoxOnError ShrinkHeapInSteps SoftMaxHeapSize SoftRefLRUPolicyMSPerMB StackRedPages
    StackReservedPages StackShadowPages StackYellowPages StartAggressiveSweepingAt StartAttachListener
    StringDeduplication* StringTableSize SuperWord* SuppressFatalErrorMessage TLAB* TenuredGeneration*
    ThreadPriorityPolicy Tier* TrimNativeHeapInterval TrustFinalNonStaticFields TypeProfile* Unlock* UseAES UseAVX
    UseAdaptive* UseBMI* UseBiasedLocking UseBranchProtection UseCLMUL UseCMS* UseCMove* UseCodeCacheFlushing
    UseCompactObjectHeaders UseCompiler UseCompressed* UseConcMarkSweepGC UseCondCardMark UseCount* UseCritical*
    UseDynamicNumberOf* UseEpsilonGC UseFMA UseFast* UseG1GC UseGCLogFileRotation UseGCOverheadLimit UseGraalJIT
    UseHugeTLBFS UseInlineCaches UseInterpreter UseJVMCI* UseLargePages* UseLoop* UseMaximumCompactionOnSystemGC
    UseNUMA* UseOnStackReplacement UseParNewGC UseParallelGC UseParallelOldGC UsePerfData UsePopCountInstruction
    UseRTM* UseSHA UseSSE UseSVE UseSerialGC UseShenandoahGC UseSignalChaining UseSplitVerifier UseString*
    UseSuperWord UseSystemMemoryBarrier UseTLAB UseThreadPriorities UseTransparentHugePages UseType* UseVector*
    UseXMM* UseXmm* UseZGC VMThread* Verify* YoungGeneration* ZAllocation* ZCollection* ZFragmentationLimit
    ZGenerational ZProactive ZUncommit* ZYoung* ZeroTLAB *CodeHeapSize *FreeRatio *InlineSize *Intrinsic *Intrinsics
    *PLABSize *SurvivorRatio *TenuringThreshold";

/// The same for flags that ask for a report.
const REPORTS: &str = "CITime DumpLoadedClassList HeapDump* Log* Print* StartFlightRecording Trace*";

const SMALL_BOXES: &str = "kvm shares only the boxes from -128 to 127";

/// Takes an option if it is one of these.
pub fn apply(settings: &mut Settings, option: &str) -> Result<bool> {
    let has = |start| option.strip_prefix(start);
    match option {
        "-Xint"
        | "-Xmixed"
        | "-Xcomp"
        | "-Xbatch"
        | "-server"
        | "-client"
        | "-d64"
        | "-Xdebug"
        | "-Xnoagent"
        | "-Xdiag"
        | "-Xnoclassgc"
        | "-noclassgc"
        | "-Xcheck:jni"
        | "-Xshare:auto"
        | "-Xshare:on"
        | "-Xshare:off"
        | "-verify"
        | "-verifyremote"
        | "-Xverify"
        | "-Xverify:all"
        | "-Xverify:remote"
        | "-XstartOnFirstThread"
        | "-Xlog:disable"
        | "--finalization=enabled"
        | "--finalization=disabled" => {}
        _ if ["-Xdock:", "-Xminf", "-Xmaxf", "-Xlog:async"].iter().any(|start| option.starts_with(start)) => {}
        "-noverify" | "-Xverify:none" => settings.note_no_effect(option, "every method is verified"),
        "-Xlog:gc" | "-Xlog:gc*" => settings.verbose_gc = true,
        _ if has("-Xlog:").is_some_and(|what| what.split(':').next().is_some_and(|tags| tags.ends_with("=off"))) => {}
        _ if ["-Xlog:", "-Xloggc:"].iter().any(|start| option.starts_with(start)) => note_report(settings, option),
        "-Xlog" | "-Xprof" | "-verbose:jni" | "-verbose:module" => note_report(settings, option),
        _ if has("-splash:").is_some() => settings.note_no_effect(option, "there is no AWT"),
        "-Xrs" => settings.leaves_signals = true,
        _ if let Some(path) = has("-Xbootclasspath/a:") => settings.search.before.extend(std::env::split_paths(path)),
        _ if has("-Xbootclasspath").is_some() => return refuse(option, "the class library cannot be replaced"),
        _ if ["-javaagent:", "-agentlib:", "-agentpath:", "-Xrun"].iter().any(|start| option.starts_with(start)) => {
            return refuse(option, "kvm runs no agents");
        }
        _ if has("-XshowSettings").is_some() || option == "-Xshare:dump" => {
            return refuse(option, "it is HotSpot's own");
        }
        _ if let Some(flag) = has("-XX:") => return apply_flag(settings, option, flag),
        _ if let Some(text) = has("-Xmx").or(has("-mx")) => settings.heap.most = Some(size("-Xmx", text)?),
        _ if let Some(text) = has("-Xms").or(has("-ms")) => settings.heap.least = quantity("-Xms", text)?,
        _ if let Some(text) = has("-Xmn") => _ = quantity("-Xmn", text)?,
        _ if let Some(text) = has("-Xss").or(has("-ss")) => settings.stack_limit = size_or_default("-Xss", text, 1)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// `flag` is `+Name`, `-Name` or `Name=value`.
fn apply_flag(settings: &mut Settings, option: &str, flag: &str) -> Result<bool> {
    match flag.split_at_checked(1) {
        Some((sign @ ("+" | "-"), name)) => apply_switch(settings, option, name, sign == "+"),
        _ if let Some((name, value)) = flag.split_once(['=', ':']) => apply_value(settings, option, name, value),
        _ if flag == "StartFlightRecording" => Ok(accept(settings, option, flag, true)),
        _ => bail!("{option} needs a sign or a value, as in -XX:+Name or -XX:Name=value"),
    }
}

fn apply_switch(settings: &mut Settings, option: &str, name: &str, is_on: bool) -> Result<bool> {
    match (name, is_on) {
        ("DisableExplicitGC", _) => settings.ignores_explicit_gc = is_on,
        ("ExitOnOutOfMemoryError", _) => settings.exits_on_out_of_memory = is_on,
        ("IgnoreUnrecognizedVMOptions", _) => settings.ignores_unknown_options = is_on,
        ("ShowCodeDetailsInExceptionMessages", _) => settings.hides_what_was_null = !is_on,
        ("UseContainerSupport", _) => settings.heap.ignores_container = !is_on,
        ("MaxFDLimit", _) => settings.keeps_file_limit = !is_on,
        ("ReduceSignalUsage", _) => settings.leaves_signals = is_on,
        ("PrintGC" | "PrintGCDetails", _) => settings.verbose_gc |= is_on,
        ("AggressiveHeap", true) => settings.heap.percent = Some(50.0),
        ("CrashOnOutOfMemoryError", true) => return refuse(option, "use -XX:+ExitOnOutOfMemoryError"),
        ("StackTraceInThrowable", false) | ("ShowHiddenFrames", true) => {
            return refuse(option, "stack traces are fixed");
        }
        ("IgnoreEmptyClassPaths", true) => return refuse(option, "leave the empty entries out"),
        ("BytecodeVerificationRemote", false) => settings.note_no_effect(option, "every method is verified"),
        // What kvm does anyway.
        ("AggressiveHeap" | "CrashOnOutOfMemoryError" | "StackTraceInThrowable" | "ShowHiddenFrames", _)
        | ("IgnoreEmptyClassPaths" | "BytecodeVerificationRemote" | "BytecodeVerificationLocal", _) => {}
        _ => return Ok(accept(settings, option, name, is_on)),
    }
    Ok(true)
}

fn apply_value(settings: &mut Settings, option: &str, name: &str, value: &str) -> Result<bool> {
    let start = &option[..option.len() - value.len()];
    match name {
        "MaxHeapSize" => settings.heap.most = Some(size(start, value)?),
        "InitialHeapSize" | "MinHeapSize" => settings.heap.least = quantity(start, value)?,
        "MaxRAM" => settings.heap.memory = Some(quantity(start, value)?),
        "MaxRAMPercentage" => settings.heap.percent = Some(percentage(start, value)?),
        "MinRAMPercentage" => settings.heap.percent_if_small = Some(percentage(start, value)?),
        "ThreadStackSize" => settings.stack_limit = size_or_default(start, value, 1 << 10)?,
        "MaxMetaspaceSize" => settings.class_memory = Some(size(start, value)?),
        "ActiveProcessorCount" if matches!(value, "0" | "-1") => settings.processors = None,
        "ActiveProcessorCount" => settings.processors = Some(count(start, value)?),
        "AutoBoxCacheMax" if quantity(start, value)? <= 127 => {}
        "AutoBoxCacheMax" => return refuse(option, SMALL_BOXES),
        "MaxJavaStackTraceDepth" if value == "1024" => {}
        "MaxJavaStackTraceDepth" => return refuse(option, "a stack trace has up to 1024 frames"),
        "OnOutOfMemoryError" => return refuse(option, "kvm runs no commands; use -XX:+ExitOnOutOfMemoryError"),
        "hashCode" => return refuse(option, "identity hashes are made in one way"),
        "ErgoHeapSizeLimit" | "MaxRAMFraction" | "MinRAMFraction" => {
            return refuse(option, "use -XX:MaxRAMPercentage or -Xmx");
        }
        "AbortVMOnException" | "SelfDestructTimer" => return refuse(option, "it is HotSpot's own"),
        "Flags" => return refuse(option, "put the options in an @file"),
        _ => return Ok(accept(settings, option, name, true)),
    }
    Ok(true)
}

/// Whether the flag `name` is known to leave the program as it is.
fn accept(settings: &mut Settings, option: &str, name: &str, is_on: bool) -> bool {
    let is_in = |list: &str| {
        list.split_ascii_whitespace().any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == pattern,
        })
    };
    let is_tuning = is_in(TUNING);
    let is_report = !is_tuning && is_in(REPORTS);
    if is_report && is_on {
        note_report(settings, option);
    }
    is_tuning || is_report
}

/// Acts on a system property that HotSpot itself would act on.
pub fn apply_property(settings: &mut Settings, option: &str, key: &str, value: &str) -> Result<()> {
    let reason = match key {
        "jdk.util.jar.enableMultiRelease" => {
            settings.search.ignores_releases = value == "false";
            return Ok(());
        }
        "jdk.util.jar.version" => {
            settings.search.release = value.split('.').next().and_then(|release| release.parse().ok());
            ensure!(settings.search.release.is_some(), "{option} needs a release of Java, such as 17");
            return Ok(());
        }
        "java.security.manager" if !matches!(value, "allow" | "disallow") => {
            "there is no security manager; use --sandbox"
        }
        "java.system.class.loader" => "there are no class loaders",
        "java.lang.Integer.IntegerCache.high" if value.parse().is_ok_and(|high: i32| high > 127) => SMALL_BOXES,
        _ => return Ok(()),
    };
    refuse(option, reason)
}

fn note_report(settings: &mut Settings, option: &str) {
    settings.note_no_effect(option, "that report is HotSpot's own");
}

fn refuse<T>(option: &str, reason: &str) -> Result<T> {
    bail!("{option} is not supported: {reason}")
}
