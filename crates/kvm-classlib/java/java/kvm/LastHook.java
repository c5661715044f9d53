package java.kvm;

/** Marks the shutdown hook that runs after all others, and may be added while they run. */
public interface LastHook extends Runnable {}
