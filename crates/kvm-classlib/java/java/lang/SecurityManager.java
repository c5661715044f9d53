package java.lang;

import java.security.AccessController;
import java.security.Permission;

/** As in Java SE, none can be installed, and each check fails. Programs still make one to look at the stack. */
public class SecurityManager {
    public SecurityManager() {}

    public Object getSecurityContext() {
        return AccessController.getContext();
    }

    public ThreadGroup getThreadGroup() {
        return Thread.currentThread().getThreadGroup();
    }

    private static SecurityException refusal() {
        return new SecurityException("checking permissions is not supported");
    }

    public void checkPermission(Permission permission) {
        throw refusal();
    }

    public void checkPermission(Permission permission, Object context) {
        throw refusal();
    }

    public void checkCreateClassLoader() {
        throw refusal();
    }

    public void checkAccess(Thread thread) {
        throw refusal();
    }

    public void checkAccess(ThreadGroup group) {
        throw refusal();
    }

    public void checkExit(int status) {
        throw refusal();
    }

    public void checkExec(String command) {
        throw refusal();
    }

    public void checkLink(String library) {
        throw refusal();
    }

    public void checkRead(String file) {
        throw refusal();
    }

    public void checkRead(String file, Object context) {
        throw refusal();
    }

    public void checkWrite(String file) {
        throw refusal();
    }

    public void checkDelete(String file) {
        throw refusal();
    }

    public void checkConnect(String host, int port) {
        throw refusal();
    }

    public void checkConnect(String host, int port, Object context) {
        throw refusal();
    }

    public void checkListen(int port) {
        throw refusal();
    }

    public void checkAccept(String host, int port) {
        throw refusal();
    }

    public void checkPropertiesAccess() {
        throw refusal();
    }

    public void checkPropertyAccess(String key) {
        throw refusal();
    }

    public void checkPrintJobAccess() {
        throw refusal();
    }

    public void checkPackageAccess(String name) {
        throw refusal();
    }

    public void checkPackageDefinition(String name) {
        throw refusal();
    }

    public void checkSetFactory() {
        throw refusal();
    }

    public void checkSecurityAccess(String target) {
        throw refusal();
    }
}
