package java.lang;

import java.io.FileDescriptor;
import java.net.InetAddress;
import java.security.AccessController;
import java.security.Permission;

/** As in Java SE, none can be installed, and each check fails. Programs still make one to look at the stack. */
public class SecurityManager {
    public SecurityManager() {}

    public Object getSecurityContext() {
        return AccessController.getContext();
    }

    /** The classes of the methods on the stack, from the caller down. */
    protected Class<?>[] getClassContext() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames -> frames
                .map(StackWalker.StackFrame::getDeclaringClass).dropWhile(type -> type == SecurityManager.class)
                .toArray(Class<?>[]::new));
    }

    public ThreadGroup getThreadGroup() {
        return Thread.currentThread().getThreadGroup();
    }

    public void checkPermission(Permission permission) {
        throw new SecurityException();
    }

    public void checkPermission(Permission permission, Object context) {
        throw new SecurityException();
    }

    public void checkCreateClassLoader() {
        throw new SecurityException();
    }

    public void checkAccess(Thread thread) {
        throw new SecurityException();
    }

    public void checkAccess(ThreadGroup group) {
        throw new SecurityException();
    }

    public void checkExit(int status) {
        throw new SecurityException();
    }

    public void checkExec(String command) {
        throw new SecurityException();
    }

    public void checkLink(String library) {
        throw new SecurityException();
    }

    public void checkRead(String file) {
        throw new SecurityException();
    }

    public void checkRead(String file, Object context) {
        throw new SecurityException();
    }

    public void checkWrite(String file) {
        throw new SecurityException();
    }

    public void checkRead(FileDescriptor file) {
        throw new SecurityException();
    }

    public void checkWrite(FileDescriptor file) {
        throw new SecurityException();
    }

    public void checkMulticast(InetAddress group) {
        throw new SecurityException();
    }

    public void checkMulticast(InetAddress group, byte timeToLive) {
        throw new SecurityException();
    }

    public void checkDelete(String file) {
        throw new SecurityException();
    }

    public void checkConnect(String host, int port) {
        throw new SecurityException();
    }

    public void checkConnect(String host, int port, Object context) {
        throw new SecurityException();
    }

    public void checkListen(int port) {
        throw new SecurityException();
    }

    public void checkAccept(String host, int port) {
        throw new SecurityException();
    }

    public void checkPropertiesAccess() {
        throw new SecurityException();
    }

    public void checkPropertyAccess(String key) {
        throw new SecurityException();
    }

    public void checkPrintJobAccess() {
        throw new SecurityException();
    }

    public void checkPackageAccess(String name) {
        throw new SecurityException();
    }

    public void checkPackageDefinition(String name) {
        throw new SecurityException();
    }

    public void checkSetFactory() {
        throw new SecurityException();
    }

    public void checkSecurityAccess(String target) {
        throw new SecurityException();
    }
}
