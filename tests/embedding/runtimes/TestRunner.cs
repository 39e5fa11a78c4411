// Runs this assembly's NUnit tests, since Debian's runner needs Mono.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

static class TestRunner {
  // A test has at most one parameter.
  static IEnumerable<object[]> Cases(MethodInfo test) {
    if (test.GetParameters().Length == 0) return new[] { new object[0] };
    string source = test.GetCustomAttribute<TestCaseSourceAttribute>()?.SourceName;
    ParameterInfo parameter = test.GetParameters().Single();
    IEnumerable values = source == null
        ? parameter.GetCustomAttribute<ValuesAttribute>().GetData(parameter)
        : (IEnumerable)test.DeclaringType.GetMethod(source, BindingFlags.Static | BindingFlags.NonPublic)
              .Invoke(null, null);
    return values.Cast<object>().Select(value => new[] { value });
  }

  static int Main() {
    int passed = 0, failed = 0;
    var tests = typeof(TestRunner).Assembly.GetTypes().SelectMany(type => type.GetMethods()).Where(
        method => method.IsDefined(typeof(TestAttribute)) || method.IsDefined(typeof(TestCaseSourceAttribute)));
    foreach (MethodInfo test in tests) {
      foreach (object[] arguments in Cases(test)) {
        try {
          test.Invoke(Activator.CreateInstance(test.DeclaringType), arguments);
          ++passed;
        } catch (TargetInvocationException error) {
          Console.WriteLine($"{test.Name}({string.Join(", ", arguments)}): {error.InnerException}");
          ++failed;
        }
      }
    }
    Console.WriteLine($"{passed} passed and {failed} failed on .NET {Environment.Version}.");
    return passed > 0 && failed == 0 ? 0 : 1;
  }
}
