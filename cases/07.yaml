id: "7"
title: Not sleeping, says his housemate
specialty: Family medicine
setting: clinic
tags: [psychiatric]
patient:
  name: Bao Ellingsen
  age: 24
  sex: male
  notes: >-
    Delighted with everything, talking fast and hopping between ideas. He is here only to win an
    argument with his housemate, Gus, who is in the waiting room. He turns sharp for a moment if
    doubted, but is never threatening. He sees nothing wrong and reports his spending and driving as
    triumphs when asked. He goes briefly quiet about the winter he was low.
doorway:
  scenario: Bao Ellingsen, a 24-year-old man, comes to the clinic at his housemate's urging because he is not sleeping.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 96/min, regular
    Respiratory rate: 16/min
    Blood pressure: 132/80 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history, including an assessment of risk.
    - Examine his mental state and perform a focused physical examination.
    - Explain your impression and plan to the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: Gus does, literally, he drove. He thinks I don't sleep enough, so if you could tell him I'm fine, that would be great, because I have a huge day.
    also_asked: ["How can I help?", "Why did your housemate want you to come?"]
  - id: onset
    topic: Onset
    question: When did this change begin?
    answer: Twelve days ago. I pulled two all-nighters on a deadline, and on the third morning everything just clicked.
    also_asked: ["How long has this been going on?", "What is the duration of the symptoms?"]
    critical: true
  - id: sleep
    topic: Sleep
    question: How many hours are you sleeping?
    answer: Two, sometimes three. Tuesday I skipped it.
    also_asked: ["How is your sleep?", "Do you have insomnia?"]
  - id: energy
    topic: Need for sleep
    follows: sleep
    question: Do you feel tired the next day?
    answer: That's the beauty of it, no! I've never had so much energy. I think I've outgrown sleep.
    also_asked: ["How is your energy?", "Do you have a decreased need for sleep?"]
    critical: true
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Eleven out of ten, all day, every day. Have you noticed how good the color yellow is?
    also_asked: ["How are you feeling in yourself?", "Have you felt unusually happy or euphoric?"]
    critical: true
  - id: temper
    topic: Irritability
    question: Have you been more irritable than usual?
    answer: Only with slow people. I did shout at my supervisor, but she kept interrupting.
    also_asked: ["Are you losing your temper?", "Have you been getting into arguments?"]
  - id: thoughts
    topic: Racing thoughts
    question: Are your thoughts racing?
    answer: It's six radio stations at once and they're all playing hits.
    also_asked: ["Is your mind going faster than normal?", "Any flight of ideas?"]
  - id: talking
    topic: Talkativeness
    question: Have people said that you talk more than usual?
    answer: Gus timed me. Fifty minutes without a gap, he says, like that's a bad thing.
    also_asked: ["Is it hard for others to get a word in?", "Has your speech been pressured?"]
  - id: focus
    topic: Distractibility
    question: Can you concentrate on one thing?
    answer: Why would I pick one? Is that clock fast? Sorry, what was the question?
    also_asked: ["Are you easily sidetracked?", "How is your attention span?"]
  - id: projects
    topic: Activity
    question: Have you started any new projects?
    answer: I'm redesigning every bus route in America. The map covers the living room walls. Also an opera, also Portuguese.
    also_asked: ["What have you been doing with your time?", "Any increase in goal-directed activity?"]
  - id: abilities
    topic: Grandiosity
    question: Do you feel that you have special abilities?
    answer: I see patterns faster than almost anyone. I've emailed the governor nine times. Maybe she won't answer, but she'd be crazy not to.
    also_asked: ["Do you feel more gifted or important than other people?", "Any inflated self-esteem or grandiose ideas?"]
  - id: spending
    topic: Spending
    question: Have you been spending more money than usual?
    answer: Investing. Three laptops, a map printer and a deposit on a used bus.
    also_asked: ["Have you made any big purchases?", "Any impulsive financial decisions?"]
    critical: true
  - id: spending-amount
    topic: Amount spent
    follows: spending
    question: How much have you spent?
    answer: Fourteen thousand, on three cards, plus the rent money. It'll come back a hundredfold.
    also_asked: ["Are you in debt?", "What is the total cost of the purchases?"]
  - id: driving
    topic: Physical risks
    question: Have you done anything dangerous?
    answer: I drove the interstate at 105 the other night to test a route. Gus has hidden my keys, which is theft.
    also_asked: ["Have you been driving fast?", "Any reckless or risk-taking behavior?"]
  - id: sex
    topic: Sexual behavior
    question: Has your sex life changed?
    answer: Three new people this week, and I'm usually shy. Condoms didn't always come up.
    also_asked: ["Any new partners?", "Has your libido increased?"]
  - id: voices
    topic: Hallucinations
    question: Do you hear or see things that others do not?
    answer: No voices, no visions. It's all me.
    also_asked: ["Do you hear voices?", "Any hallucinations?"]
    critical: true
  - id: suspicion
    topic: Paranoia
    question: Do you feel that anyone is watching you or out to get you?
    answer: No, people love me. Nobody's bugging my phone or beaming things into my head, if that's where this is going.
    also_asked: ["Do you feel safe around other people?", "Any persecutory beliefs?"]
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of killing yourself?
    answer: Now? No! I want to live to be two hundred.
    also_asked: ["Do you ever think of hurting yourself?", "Any suicidal ideation?"]
    critical: true
  - id: harm
    topic: Harm to others
    question: Have you had thoughts of hurting anyone else?
    answer: Never. I carry spiders outside, and there are no weapons in our house.
    also_asked: ["Have you been violent?", "Any homicidal ideation or access to guns?"]
  - id: past-low
    topic: Past depression
    question: Have you ever had a period of depression?
    answer: When I was twenty. I stayed in bed most of a winter and lost a semester. It went away by itself, and I never saw anyone.
    also_asked: ["Have you ever been very low for weeks?", "Do you have any psychiatric history?"]
    critical: true
  - id: past-attempt
    topic: Past self-harm
    follows: past-low
    question: Did you ever attempt suicide?
    answer: No. That winter I used to wish I wouldn't wake up, but I never did anything.
    also_asked: ["Did you try to harm yourself back then?", "Any previous suicide attempts?"]
  - id: past-high
    topic: Past highs
    question: Have you ever felt this energetic before?
    answer: Three or four days last spring, when I painted the whole house. Nothing on this scale.
    also_asked: ["Has this happened before?", "Any previous episodes of elevated mood?"]
  - id: appetite
    topic: Eating
    question: Are you eating properly?
    answer: When I remember. I had some cereal, possibly yesterday.
    also_asked: ["How is your appetite?", "Any weight loss?"]
  - id: heat
    topic: Thyroid symptoms
    question: Have you had shaking, sweating or a pounding heart?
    answer: None of it. Look at that hand, steady as a surgeon.
    also_asked: ["Do you feel too hot all the time?", "Any tremor, palpitations or heat intolerance?"]
  - id: head
    topic: Neurologic symptoms
    question: Have you had any headaches, seizures or head injuries?
    answer: No, my head is in the best shape of its life.
    also_asked: ["Have you hit your head?", "Any neurologic symptoms?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Broke my wrist skating at twelve. That's the complete works.
    also_asked: ["How is your physical health?", "Any past medical history?"]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Zero. No antidepressants, no steroids, no study pills. Gus bought me melatonin and I gave it to the fern.
    also_asked: ["Have you started any new pills?", "Any prescriptions or supplements?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Only to boredom. No, none.
    also_asked: ["Has a medicine ever caused you a reaction?", "Any drug allergies?"]
  - id: drugs
    topic: Recreational drugs
    question: Do you use any recreational drugs?
    answer: A few puffs of a joint at a party a week ago, the first in a year. No coke or meth. Who'd need it?
    also_asked: ["Have you taken cocaine, amphetamines or cannabis?", "Any substance use?"]
    critical: true
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: Normally a beer a week. Lately three or four a night, since I keep buying rounds.
    also_asked: ["Have you been drinking more?", "What is your alcohol intake?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke cigarettes?
    answer: No, I need these lungs for the opera.
    also_asked: ["Do you vape?", "Any nicotine use?"]
  - id: family
    topic: Family history
    question: Does mental illness run in your family?
    answer: My mom's brother takes lithium. He once tried to buy a lighthouse, and was in the hospital for a month.
    also_asked: ["Has any relative had mood problems?", "What is your family history?"]
  - id: work
    topic: Work and study
    question: How are things at work or school?
    answer: I'm a grad student in geography. They've told me not to teach my section until I see a doctor, so I'm thinking of resigning.
    also_asked: ["What do you do?", "Has this affected your occupational functioning?"]
  - id: insight
    topic: Insight
    question: Do you think anything is wrong?
    answer: I think something is finally right. But Gus cried this morning, and he doesn't cry, so here I am.
    also_asked: ["What do you make of all this?", "Do you believe you need treatment?"]
  - id: collateral
    topic: Permission to involve others
    question: May I speak with your housemate or family?
    answer: Talk to Gus, sure, he has a list. My parents, maybe later.
    also_asked: ["Who can support you right now?", "Do I have your consent to get collateral information?"]
exam:
  - id: mental-state
    system: Mental status
    maneuver: Assess appearance, speech, affect, thought and insight
    also_called: [mental state exam, MSE, psychiatric exam, speech and thought]
    finding: He paces in a bright rain jacket with notes inked on both forearms. Speech is loud, rapid and hard to interrupt. Affect is elated and briefly irritable. Ideas leap but stay linked, and are grandiose without being fixed. No response to unseen stimuli. Insight is poor.
    reason: Establishes the mood state, and whether psychosis or poor judgment puts him at risk.
    critical: true
  - id: cognition
    system: Cognition
    maneuver: Test orientation, attention and recall
    also_called: [orientation, memory, attention, cognitive screen]
    finding: Alert and fully oriented, and recalls three of three words. He gives the months backward correctly, with two digressions.
    reason: Clouded or fluctuating awareness would point to delirium or encephalitis.
  - id: neurologic
    system: Neurologic
    maneuver: Check the pupils, cranial nerves, reflexes and gait
    also_called: [neuro exam, pupils, reflexes, tremor]
    finding: Pupils are 4 mm and reactive. No tremor, nystagmus or focal sign. Reflexes and gait are normal.
    reason: Looks for intoxication or brain disease behind a first episode.
  - id: thyroid
    system: Thyroid
    maneuver: Palpate the thyroid and check for lid lag
    also_called: [neck, thyroid gland, goiter]
    finding: Normal in size, with no nodule or lid lag.
    reason: An overactive thyroid can cause sleeplessness and overactivity.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular, with no murmur.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [needle marks, scars, arms]
    finding: Dry, with no needle marks, cuts or scars.
    expected: false
challenge:
  question: I feel better than I have ever felt. Why would I let you take that away from me?
  sample_answer: >-
    I believe you that it feels wonderful, and I don't want to take away who you are. But in twelve
    days it has cost you your rent and nearly your job, and at 105 it could have cost your life.
    Highs like this often end in a crash, like the winter you told me about, and treatment is how we
    protect you and your ideas from that.
closure:
  sample: >-
    Bao, thank you for coming when you didn't see the need; I know this is not what you hoped to
    hear. So little sleep with this much speed and spending looks to me like a manic episode, part
    of a treatable mood condition called bipolar disorder. I'm worried about your safety, so I want
    you to see a psychiatrist today, and a short hospital stay may be the safest way to start.
    Medicine can steady your mood and bring back sleep. We'll also do blood and urine tests for
    other causes, and offer testing for sexual infections. Meanwhile, please don't drive or drink,
    and let Gus hold your cards. May we bring him in? And what questions do you have?
  items:
    - id: impression
      kind: impression
      text: Explains that this looks like a manic episode of bipolar disorder.
      cues: [manic episode, mania, bipolar, manic]
    - id: plan-urgent
      kind: plan
      text: Arranges psychiatric assessment today, with admission if needed.
      cues: [psychiatrist today, hospital stay, urgent psychiatric, admit you, crisis team, psychiatry today, psychiatric evaluation]
    - id: plan-medicine
      kind: plan
      text: Proposes medicine to settle mood and sleep.
      cues: [steady your mood, mood stabilizer, lithium, antipsychotic, stabilize your mood, help you sleep]
    - id: plan-safety
      kind: plan
      text: Takes steps against the risks from driving and spending.
      cues: [don't drive, no driving, not to drive, hold your cards, credit cards, safety plan, avoid driving]
    - id: challenge
      kind: challenge
      text: Accepts that it feels good, and explains the harm that it is doing or may lead to.
      cues: [a crash, feels wonderful, feels good, who you are, consequences, putting you at risk, protect you]
diagnoses:
  - name: Bipolar I disorder, manic episode
    synonyms: [bipolar I disorder, bipolar 1 disorder, bipolar disorder, bipolar disorder type 1, manic episode, acute mania, mania]
    history:
      - {text: Elevated mood for twelve days, items: [mood, onset]}
      - {text: Decreased need for sleep, items: [sleep, energy]}
      - {text: Reckless spending and driving, items: [spending, spending-amount, driving]}
      - {text: Previous depressive episode, items: [past-low]}
    exam:
      - {text: Pressured speech, items: [mental-state]}
      - {text: Flight of ideas, items: [mental-state]}
  - name: Substance-induced mood disorder
    synonyms: [substance-induced mania, drug-induced mania, substance-induced bipolar disorder, cannabis-induced mania]
    history:
      - {text: Recent cannabis use, items: [drugs]}
      - {text: Drinking more than usual, items: [alcohol]}
  - name: Hyperthyroidism
    synonyms: [thyrotoxicosis, overactive thyroid]
    history:
      - {text: Sleeplessness with overactivity, items: [sleep, energy, projects]}
      - {text: Irritability, items: [temper]}
other_diagnoses:
  - {name: Schizoaffective disorder, synonyms: [schizoaffective psychosis]}
  - {name: Attention-deficit/hyperactivity disorder, synonyms: [ADHD]}
  - {name: Stimulant intoxication, synonyms: [amphetamine intoxication, cocaine intoxication]}
  - {name: Bipolar II disorder, synonyms: [bipolar 2 disorder, hypomania]}
tests:
  - {id: drug-screen, name: Urine drug screen, also_called: [UDS, toxicology screen], result: "Negative for amphetamines, cocaine, opioids, phencyclidine and THC."}
  - {id: tsh, name: Thyroid-stimulating hormone, also_called: [TSH, thyroid function tests], result: "1.7 mIU/L (normal 0.4 to 4.0)."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, electrolytes, kidney function], result: "Sodium 141 mmol/L, calcium 9.5 mg/dL, creatinine 0.9 mg/dL, glucose 88 mg/dL, ALT 26 U/L."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 7.6 × 10⁹/L, hemoglobin 14.9 g/dL, platelets 251 × 10⁹/L."}
  - {id: sti, name: Sexually transmitted infection screen, also_called: [HIV test, syphilis serology, STI screen], result: "HIV, syphilis, chlamydia and gonorrhea tests are negative. Too early to exclude infection acquired this week."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 92/min. QTc 408 ms."}
