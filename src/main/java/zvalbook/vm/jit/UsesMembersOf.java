package zvalbook.vm.jit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the classes whose members compiled code uses. For each class {@code X}, the annotation processor writes
 * {@code XTerms}, with a factory of {@link Term}s for each public field and method that {@code X} declares. So
 * {@code FrameTerms.pc(frame)} stands for {@code frame.pc}, and no longer compiles once that field is renamed.
 *
 * <p>A factory takes the receiver, if there is one, and then the arguments. A field hides the getter of its name, and
 * overloads with the same number of parameters get no factory.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface UsesMembersOf {
    Class<?>[] value();
}
