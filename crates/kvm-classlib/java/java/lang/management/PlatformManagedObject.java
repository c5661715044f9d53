package java.lang.management;

/** A view of some part of the VM. There is no JMX, so it has no object name. */
public interface PlatformManagedObject {}
