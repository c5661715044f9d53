package java.kvm.serial;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.RecursiveTask;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

/** Fork/join tasks. One in which every field is zero is valid, and any status is one that a task can cope with. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class TaskForms {
    private static final String NESTED = "java.util.concurrent.ForkJoinTask$";
    private static final String RESULT = "result:" + OBJECT;
    private static final String RUNNABLE = "runnable:Ljava/lang/Runnable;";
    private static final String CALLABLE = "callable:Ljava/util/concurrent/Callable;";
    private static final long RUNNING_UID = 5232453952276885070L;
    private static final long CALLING_UID = 2838392045355241008L;

    private TaskForms() {}

    static void register() {
        Form task = add(ForkJoinTask.class, -7721805057305804111L).withData().fields("status:I").blank(() -> null)
                .writes((it, parts) -> parts.put("status", Inside.get(it, "status")).add(Inside.get(it, "failure")))
                .builds(TaskForms::buildStatus);
        add(RecursiveAction.class, 5232453952276485070L).extending(task);
        withFields(add(RecursiveTask.class, 5232453952276485270L), task, RESULT);
        add(CountedCompleter.class, 5232453752276485070L).extending(task)
                .fields("pending:I completer:Ljava/util/concurrent/CountedCompleter;")
                .writes((it, parts) -> parts.put("pending", it.getPendingCount()).put("completer", it.getCompleter()))
                .builds(TaskForms::buildCompleter);

        Form interruptible = level(NESTED + "InterruptibleTask", CALLING_UID, own("InterruptibleTask")).extending(task);
        withFields(add(NESTED + "AdaptedRunnableAction", RUNNING_UID, own("AdaptedTasks$Action")), task, RUNNABLE);
        withFields(add(NESTED + "AdaptedRunnable", RUNNING_UID, own("AdaptedTasks$Running")), task, RESULT, RUNNABLE);
        withFields(add(NESTED + "AdaptedCallable", CALLING_UID, own("AdaptedTasks$Calling")), task, RESULT, CALLABLE);
        withFields(add(NESTED + "AdaptedInterruptibleRunnable", CALLING_UID, own("InterruptibleTask$Running")),
                interruptible, RESULT, RUNNABLE);
        withFields(add(NESTED + "AdaptedInterruptibleCallable", CALLING_UID, own("InterruptibleTask$Calling")),
                interruptible, RESULT, CALLABLE);
    }

    private static Class<Object> own(String name) {
        return Inside.type("java/util/concurrent/" + name);
    }

    /** The library's fields have the names that the streams' do. */
    private static <T> void withFields(LibraryForm<T> form, Form parent, String... pairs) {
        form.extending(parent).fields(String.join(" ", pairs))
                .writes((it, parts) -> {
                    for (WireField field : form.fields()) {
                        parts.put(field.name, Inside.get(it, field.name));
                    }
                })
                .builds(parts -> {
                    for (WireField field : form.fields()) {
                        Class<?> type = field.name.equals("runnable") ? Runnable.class
                                : field.name.equals("callable") ? Callable.class : Object.class;
                        Inside.set(parts.self, field.name, parts.get(field.name, type));
                    }
                    return buildStatus(parts);
                });
    }

    private static Object buildStatus(Parts parts) throws IOException {
        Object failure = parts.next();
        Inside.set(parts.self, "failure", failure instanceof Throwable ? failure : null);
        return Inside.set(parts.self, "status", parts.getInt("status"));
    }

    private static Object buildCompleter(Parts parts) throws IOException {
        CountedCompleter completer = parts.get("completer", CountedCompleter.class);
        for (CountedCompleter above = completer; above != null; above = above.getCompleter()) {
            parts.spend(1);
            if (above == parts.self) {
                throw new IllegalArgumentException("it is its own completer");
            }
        }
        Inside.set(Inside.set(parts.self, "completer", completer), "pending", parts.getInt("pending"));
        return buildStatus(parts);
    }
}
