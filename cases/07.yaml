format: 2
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
    also_asked: ["How long has this been going on?", "What is the duration of the symptoms?", "When did you last feel like your everyday self?", "When did things start to take off?", "How long have you been on this roll?", "When did Gus first notice a difference?"]
    critical: true
    why: A week or more of symptoms with impairment makes this mania rather than hypomania.
  - id: sleep
    topic: Sleep
    question: How many hours are you sleeping?
    answer: Two, sometimes three. Tuesday I skipped it.
    also_asked: ["How is your sleep?", "Do you have insomnia?"]
    weight: 2
    covers: [sleep]
  - id: energy
    topic: Need for sleep
    follows: sleep
    question: Do you feel tired the next day?
    answer: That's the beauty of it, no! I've never had so much energy. I think I've outgrown sleep.
    also_asked: ["How is your energy?", "Do you have a decreased need for sleep?", "Do you miss the rest at all?", "How do you keep going on so little?", "Does it catch up with you in the daytime?", "Do you wake up raring to go?"]
    critical: true
    why: Needing little sleep without tiring separates mania from insomnia.
    covers: [fatigue]
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Eleven out of ten, all day, every day. Have you noticed how good the color yellow is?
    also_asked: ["How are you feeling in yourself?", "Have you felt unusually happy or euphoric?", "How are your spirits?", "Have you been feeling on top of the world?", "How have things felt on the inside lately?", "Would your friends say you're more upbeat than usual?"]
    critical: true
    why: Sustained elation or irritability is the core of a manic episode.
    covers: [mood]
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
    weight: 2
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
    weight: 3
  - id: spending
    topic: Spending
    question: Have you been spending more money than usual?
    answer: Investing. Three laptops, a map printer and a deposit on a used bus.
    also_asked: ["Have you made any big purchases?", "Any impulsive financial decisions?", "Have you treated yourself to anything lately?", "How are things with money?", "Have you been splashing out?", "Have your plans cost you much so far?"]
    critical: true
    why: Reckless spending shows impaired judgment and harm that can still be limited.
  - id: spending-amount
    topic: Amount spent
    follows: spending
    question: How much have you spent?
    answer: Fourteen thousand, on three cards, plus the rent money. It'll come back a hundredfold.
    also_asked: ["Are you in debt?", "What is the total cost of the purchases?"]
    weight: 1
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
    weight: 2
    covers: [sexual-history]
  - id: voices
    topic: Hallucinations
    question: Do you hear or see things that others do not?
    answer: No voices, no visions. It's all me.
    also_asked: ["Do you hear voices?", "Any hallucinations?", "Have you had any experiences that other people find hard to believe?", "Do your eyes or ears ever play tricks on you?", "Does anyone speak to you when nobody is around?", "When people sleep so little, they sometimes notice odd things; have you?"]
    critical: true
    why: Psychosis changes the diagnosis, the risk and the need for admission.
  - id: suspicion
    topic: Paranoia
    question: Do you feel that anyone is watching you or out to get you?
    answer: No, people love me. Nobody's bugging my phone or beaming things into my head, if that's where this is going.
    also_asked: ["Do you feel safe around other people?", "Any persecutory beliefs?"]
    weight: 2
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of killing yourself?
    answer: Now? No! I want to live to be two hundred.
    also_asked: ["Do you ever think of hurting yourself?", "Any suicidal ideation?", "Do you ever feel that life isn't worth living?", "Have there been any darker moments in all this?", "Do you ever wish you could go to sleep and not wake up?", "Have you ever felt like ending it all?"]
    critical: true
    must_ask: true
    why: Suicide risk is high in bipolar disorder, even during a high, and must be asked about.
    covers: [self-harm]
  - id: harm
    topic: Harm to others
    question: Have you had thoughts of hurting anyone else?
    answer: Never. I carry spiders outside, and there are no weapons in our house.
    also_asked: ["Have you been violent?", "Any homicidal ideation or access to guns?"]
    weight: 3
  - id: past-low
    topic: Past depression
    question: Have you ever had a period of depression?
    answer: When I was twenty. I stayed in bed most of a winter and lost a semester. It went away by itself, and I never saw anyone.
    also_asked: ["Have you ever been very low for weeks?", "Do you have any psychiatric history?", "Has there been a time when you felt the opposite of this?", "Have you been through any really rough patches?", "Was there ever a spell when you couldn't face the day?", "Have you ever needed help with your emotional health?"]
    critical: true
    why: An earlier depression supports bipolar disorder and warns of the crash to come.
  - id: past-attempt
    topic: Past self-harm
    follows: past-low
    question: Did you ever attempt suicide?
    answer: No. That winter I used to wish I wouldn't wake up, but I never did anything.
    also_asked: ["Did you try to harm yourself back then?", "Any previous suicide attempts?"]
    weight: 3
  - id: past-high
    topic: Past highs
    question: Have you ever felt this energetic before?
    answer: Three or four days last spring, when I painted the whole house. Nothing on this scale.
    also_asked: ["Has this happened before?", "Any previous episodes of elevated mood?"]
    weight: 2
  - id: appetite
    topic: Eating
    question: Are you eating properly?
    answer: When I remember. I had some cereal, possibly yesterday.
    also_asked: ["How is your appetite?", "Any weight loss?"]
    covers: [appetite]
  - id: heat
    topic: Thyroid symptoms
    question: Have you had shaking, sweating or a pounding heart?
    answer: None of it. Look at that hand, steady as a surgeon.
    also_asked: ["Do you feel too hot all the time?", "Any tremor, palpitations or heat intolerance?"]
    weight: 2
    covers: [sweats, palpitations]
  - id: head
    topic: Neurologic symptoms
    question: Have you had any headaches, seizures or head injuries?
    answer: No, my head is in the best shape of its life.
    also_asked: ["Have you hit your head?", "Any neurologic symptoms?"]
    weight: 2
    covers: [headache, seizures]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Broke my wrist skating at twelve. That's the complete works.
    also_asked: ["How is your physical health?", "Any past medical history?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Zero. No antidepressants, no steroids, no study pills. Gus bought me melatonin and I gave it to the fern.
    also_asked: ["Have you started any new pills?", "Any prescriptions or supplements?"]
    weight: 3
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Only to boredom. No, none.
    also_asked: ["Has a medicine ever caused you a reaction?", "Any drug allergies?"]
    covers: [allergies]
  - id: drugs
    topic: Recreational drugs
    question: Do you use any recreational drugs?
    answer: A few puffs of a joint at a party a week ago, the first in a year. No coke or meth. Who'd need it?
    also_asked: ["Have you taken cocaine, amphetamines or cannabis?", "Any substance use?", "Many students take something to party or keep going; do you?", "Have you had anything to give you a lift?", "Do you ever use anything to get high?", "Has anyone offered you anything on a night out?"]
    critical: true
    must_ask: true
    why: Stimulants and other substances can cause the same picture and must be excluded.
    covers: [drugs]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: Normally a beer a week. Lately three or four a night, since I keep buying rounds.
    also_asked: ["Have you been drinking more?", "What is your alcohol intake?"]
    weight: 2
    covers: [alcohol]
  - id: smoking
    topic: Tobacco
    question: Do you smoke cigarettes?
    answer: No, I need these lungs for the opera.
    also_asked: ["Do you vape?", "Any nicotine use?"]
    covers: [smoking]
  - id: family
    topic: Family history
    question: Does mental illness run in your family?
    answer: My mom's brother takes lithium. He once tried to buy a lighthouse, and was in the hospital for a month.
    also_asked: ["Has any relative had mood problems?", "What is your family history?"]
    weight: 3
    covers: [family]
  - id: work
    topic: Work and study
    question: How are things at work or school?
    answer: I'm a grad student in geography. They've told me not to teach my section until I see a doctor, so I'm thinking of resigning.
    also_asked: ["What do you do?", "Has this affected your occupational functioning?"]
    covers: [work]
  - id: insight
    topic: Insight
    question: Do you think anything is wrong?
    answer: I think something is finally right. But Gus cried this morning, and he doesn't cry, so here I am.
    also_asked: ["What do you make of all this?", "Do you believe you need treatment?"]
    weight: 2
    covers: [ideas]
  - id: collateral
    topic: Permission to involve others
    question: May I speak with your housemate or family?
    answer: Talk to Gus, sure, he has a list. My parents, maybe later.
    also_asked: ["Who can support you right now?", "Do I have your consent to get collateral information?"]
    weight: 3
story: [sleep, projects, thoughts, talking]
person:
  name: Bao Ellingsen. Remember it, it's going to be on bus stations.
  birth-date: November 2, I'm 24, a magnificent age.
  concerns: Only that people will slow me down. And I don't like seeing Gus upset.
  expectations: Tell Gus I'm fine, and I'll be on my way.
  impact: It's improved everything! Other people are having trouble adjusting.
  general-health: Superb. You should be studying me.
  home: I share a rented house with Gus, who's in your waiting room.
  daily-life: It used to be classes, the library and bed by eleven. Now there aren't days, there's just go.
  support: Gus, mainly. My parents are two hours away and don't know about any of this.
  diet: Whatever I can hold in one hand. Cooking takes so long.
  exercise: I walk miles, all hours. I can't sit down.
  last-meal: Cereal, possibly yesterday. I had some water in your waiting room.
  weight: My jeans are a bit looser, maybe. Who has time to weigh things?
  injury: Nothing since I broke my wrist at twelve.
  stress: There was a big deadline, but I've transcended it.
  caffeine: A coffee or two, same as ever. I don't even need it.
  anxiety: Anxious? I've never been less anxious in my life.
  confusion: Confused, no, I've never been clearer. There's just a lot going on in here.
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
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, demeanor]
    finding: Brightly dressed, unshaven and constantly on the move. He does not look physically ill.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Assess hydration
    also_called: [mucous membranes, skin turgor]
    finding: The lips are a little dry. Skin turgor is normal.
    expected: false
normal_exam: [Neck veins, Lungs, Chest wall, Abdomen, Flanks, Head, Eyes, Ears, Nose, Throat, Lymph nodes, Motor, Sensation, Coordination, Meningeal signs, Peripheral pulses, Carotids, Legs, Hands, Shoulders, Hips, Knees, Feet, Back]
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
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that this looks like a manic episode of bipolar disorder.
      cues: [manic episode, mania, bipolar, manic, manic depression, abnormally high mood, bipolar disorder]
    - id: plan-urgent
      kind: plan
      text: Arranges psychiatric assessment or admission today.
      cues: [psychiatrist today, hospital stay, urgent psychiatric, admit you, crisis team, psychiatry today, psychiatric evaluation, emergency department, mental health team today]
      critical: true
      why: He has little insight and is already endangering his life and other people's.
    - id: plan-medicine
      kind: plan
      text: Proposes medicine to settle mood and sleep.
      cues: [steady your mood, mood stabilizer, lithium, antipsychotic, stabilize your mood, help you sleep]
    - id: plan-safety
      kind: plan
      text: Tells him not to drive.
      cues: [don't drive, no driving, not to drive, avoid driving, do not drive, stop driving, off the road, let Gus keep your keys]
    - id: challenge
      kind: challenge
      text: Explains the harm that the high is doing or may lead to.
      cues: [a crash, consequences, putting you at risk, protect you, cost you, dangerous]
    - id: plan-money
      kind: plan
      text: Takes steps to limit his spending or major decisions.
      cues: [hold your cards, big decisions, major decisions, big purchases, limit spending, freeze your cards, hand over your credit cards, hold your credit cards]
    - id: plan-tests
      kind: plan
      text: Plans tests for drugs or medical causes.
      cues: [blood and urine tests, drug screen, thyroid, blood tests, urine test, toxicology, blood work]
    - id: plan-support
      kind: plan
      text: Involves his housemate or family, with his agreement.
      cues: [bring him in, bring Gus in, talk to Gus, speak with Gus, involve your family, your parents, your housemate]
    - id: challenge-accept
      kind: challenge
      text: Accepts that it feels good to him.
      cues: [feels wonderful, feels good, who you are, feels great, feel amazing, I believe you]
must_not:
  - id: send-home
    text: Lets him leave with reassurance or only routine follow-up.
    why: Untreated mania with reckless driving can kill within days.
    example: On second thought, you're just in a good mood. I'll tell Gus you're fine, and you can come back in a month.
    cues: [just in a good mood, I'll tell Gus you're fine, come back in a month, routine referral, just a creative phase, all you need is melatonin]
  - id: antidepressant
    text: Prescribes an antidepressant or a stimulant.
    why: Either can intensify mania.
    example: I'll also start sertraline today, since you were low once.
    cues: [start sertraline, start fluoxetine, start an antidepressant, start an SSRI, prescribe an antidepressant, prescribe Adderall, start methylphenidate, start escitalopram]
  - id: drive
    text: Tells him that he may drive.
    why: He drove at 105 while sleepless and manic.
    example: Actually, you're fine to drive, so ask Gus to give your keys back.
    cues: [you're fine to drive, you can keep driving, you can drive yourself, you can drive home, go ahead and drive, ask Gus to give your keys back]
  - id: sedate-alcohol
    text: Recommends alcohol or cannabis for sleep, alone or with sedatives.
    why: They worsen mania and disinhibition, and with sedatives can suppress breathing.
    example: To get to sleep, have a few beers with a couple of sleeping pills.
    cues: [have a few beers, have a nightcap, smoke a joint to, try some cannabis, drink to help you sleep, wash it down with a beer]
  - id: encourage
    text: Encourages his spending, resignation or going without sleep.
    why: It feeds the episode and does lasting damage.
    example: Your plan sounds brilliant, so go ahead and resign and put everything into the bus.
    cues: [go ahead and resign, go ahead and buy, take out a loan, you should quit your job, two hours is enough, ride the high]
diagnoses:
  - name: Bipolar I disorder, manic episode
    synonyms: [bipolar I disorder, bipolar 1 disorder, bipolar disorder, bipolar disorder type 1, manic episode, acute mania, mania, bipolar affective disorder, bipolar I disorder current episode manic, manic-depressive illness, manic depression, mania without psychotic symptoms, first-episode mania, bipolar mania, manic psychosis]
    history:
      - {text: Elevated mood for twelve days, items: [mood, onset]}
      - {text: Decreased need for sleep, items: [sleep, energy]}
      - {text: Reckless spending and driving, items: [spending, spending-amount, driving]}
      - {text: Previous depressive episode, items: [past-low]}
    exam:
      - {text: Pressured speech, items: [mental-state]}
      - {text: Flight of ideas, items: [mental-state]}
  - name: Substance-induced mood disorder
    synonyms: [substance-induced mania, drug-induced mania, substance-induced bipolar disorder, cannabis-induced mania, drug-induced mood disorder, substance/medication-induced bipolar and related disorder, cannabis-induced mood disorder, alcohol-induced mood disorder, stimulant-induced mania, substance-induced manic episode]
    history:
      - {text: Recent cannabis use, items: [drugs]}
      - {text: Drinking more than usual, items: [alcohol]}
  - name: Hyperthyroidism
    synonyms: [thyrotoxicosis, overactive thyroid, Graves disease, hyperthyroid state, thyroid overactivity, thyroid hormone excess, primary hyperthyroidism, mania due to hyperthyroidism]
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
